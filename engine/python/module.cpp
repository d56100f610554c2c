// betalife._engine, the private half of the Python package. The public half, in betalife/, checks and converts the
// arguments, and has the documentation. Generations cross as decimal text, since they may need more than 64 bits.

#include "engine/python/arrays.hpp"
#include "engine/python/signals.hpp"
#include "engine/python/studies.hpp"
#include "engine/python/universe.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/dimensions.hpp"

#include <pybind11/stl.h>

namespace betalife::python {
namespace {

namespace py = pybind11;
using Options = std::vector<std::pair<std::string, std::string>>;
using Unlocked = py::call_guard<ReleasedGil>;

/// The engine's messages name flags. Here they name keyword arguments.
py::object message_of(const std::exception& error) {
    std::string text = error.what();
    for (const auto& [flag, keyword] :
         std::to_array<std::pair<std::string_view, std::string_view>>({{"--set: ", ""},
                                                                       {"--set ", ""},
                                                                       {"--beta-map", "beta_map"},
                                                                       {"--beta", "beta"},
                                                                       {"--rule", "rule"},
                                                                       {"--grid", "grid"},
                                                                       {"--edges", "edges"},
                                                                       {"--soup", "soup"},
                                                                       {"--seed", "seed"},
                                                                       {"--ball", "ball"},
                                                                       {"--symmetry", "symmetry"},
                                                                       {"--entry", "entry"},
                                                                       {"--invert", "invert"}})) {
        for (std::size_t at = text.find(flag); at != std::string::npos; at = text.find(flag, at + keyword.size()))
            text.replace(at, flag.size(), keyword);
    }
    return py::bytes(text).attr("decode")("utf-8", "replace");
}

void translate_error(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
        PyErr_SetObject(PyExc_ValueError, message_of(error).ptr());
    } catch (const Error& error) {
        PyErr_SetObject(PyExc_RuntimeError, message_of(error).ptr());
    }
}

Generation count_of(const std::string& digits) {
    return with_error_context("generations", [&] { return parse_big_int(digits, 0, max_generation); });
}

Request make_request(const py::object& source, bool is_contents, Options options, const std::optional<py::array>& betas,
                     std::vector<std::string> swept) {
    Request request{
        {}, is_contents, std::move(options), betas ? std::optional(cells_of(*betas)) : std::nullopt, std::move(swept)};
    if (py::isinstance<py::array>(source))
        request.source = cells_of(source);
    else if (!source.is_none())
        request.source = source.cast<std::string>();
    return request;
}

py::dict parameters_of(const Rule& rule) {
    py::dict values;
    for (std::size_t index = 0; index < rule.parameters().size(); ++index) {
        const Parameter& parameter = rule.parameters()[index];
        if (rule.uses(index))
            values[py::str(parameter.name)] =
                parameter.numeric() ? py::cast(rule.value(index)) : py::cast(parameter.text(rule.value(index)));
    }
    return values;
}

void bind_facts(py::class_<Universe>& universe) {
    universe.def("generation", [](const Universe& self) { return fmt::format("{}", self.world().generation()); })
        .def(
            "population",
            [](const Universe& self) {
                const CellSummary summary = self.world().summary();
                return self.world().rule()->cells().continuous() ? fmt::format("{:.17e}", summary.population)
                                                                 : fmt::format("{}", summary.count());
            },
            Unlocked())
        .def(
            "bounds",
            [](const Universe& self) {
                const Rect area = self.bounds();
                return std::tuple(area.x, area.y, area.width, area.height);
            },
            Unlocked())
        .def("depth", [](const Universe& self) { return self.world().depth(); })
        .def("rule", [](const Universe& self) { return self.world().rule()->notation(); })
        .def("parameters", [](const Universe& self) { return parameters_of(*self.world().rule()); })
        .def("world", [](const Universe& self) { return describe(self.world().topology(), self.world().depth()); })
        .def("warnings",
             [](const Universe& self) {
                 py::list texts;
                 for (const std::string& text : self.warnings())
                     texts.append(message_of(std::runtime_error(text)));
                 return texts;
             })
        .def("read",
             [](const Universe& self, Coord x, Coord y, Coord width, Coord height) {
                 return array_of(without_gil([&] { return self.read({x, y, width, height}); }));
             })
        .def("picture", [](const Universe& self,
                           Coord side) { return py::bytes(without_gil([&] { return self.picture(side); })); })
        .def(
            "save", [](const Universe& self, const std::string& path) { return self.save(path); }, Unlocked())
        .def("saved", [](const Universe& self) {
            const Universe::Saved saved = without_gil([&] { return self.saved(); });
            return py::make_tuple(py::bytes(saved.present), py::bytes(saved.film),
                                  fmt::format("{}", saved.position.generation), saved.position.commands);
        });
}

void bind_changes(py::class_<Universe>& universe) {
    universe
        .def(py::init([](const Request& request, const std::string& engine, int threads) {
            return without_gil([&] { return std::make_unique<Universe>(request.scene(), Machinery{engine, threads}); });
        }))
        .def_static(
            "restored",
            [](const std::string& present, const std::string& film, const std::string& played, std::size_t commands,
               const std::string& engine, int threads) {
                return Universe::restored({present, film, {count_of(played), commands}}, {engine, threads});
            },
            Unlocked())
        .def("advance",
             [](Universe& self, const std::string& generations) {
                 interruptibly([&](TaskControl& control) { return self.advance(count_of(generations), control); });
             })
        .def("write",
             [](Universe& self, const py::array& array, Coord x, Coord y, Coord z) {
                 const Snapshot cells = cells_of(array);
                 const ReleasedGil released;
                 self.write(cells, {x, y, z});
             })
        .def("set", [](Universe& self, const Request& request) { self.set(request.spec()); }, Unlocked());
}

void bind_studies(py::module_& module) {
    using Axes = std::vector<std::tuple<std::string, std::optional<double>, std::optional<double>>>;
    module.def("identify", [](const Universe& universe) {
        return interruptibly([&](TaskControl& control) { return identify_json(universe.present(), control); });
    });
    module.def("count_ash", [](const Universe& universe, Coord generations, int threads) {
        return interruptibly(
            [&](TaskControl& control) { return ash_json(universe.present(), generations, threads, control); });
    });
    module.def("count_soups",
               [](const std::string& rule, std::int64_t soups, const std::string& seed, const std::string& symmetry,
                  std::pair<std::int64_t, std::int64_t> part, Coord generations, int threads) {
                   const auto first = static_cast<std::uint64_t>(
                       with_error_context("seed", [&] { return parse_big_int(seed, 0, SoupId::highest_seed); }));
                   const SoupSearch search{share_of({{first, 1}, soups}, part.first, part.second),
                                           SoupSymmetry(symmetry), generations, threads};
                   return interruptibly([&](TaskControl& control) { return soups_json(rule, search, control); });
               });
    module.def("sweep", [](const Universe& universe, const Axes& axes, std::optional<int> steps,
                           std::optional<Coord> generations, int seeds, std::pair<std::int64_t, std::int64_t> part,
                           int threads, bool own_world) {
        SweepRequest request{{}, steps, generations, seeds, part, threads, own_world};
        for (const auto& [name, from, to] : axes)
            request.axes.push_back({name, from, to});
        return interruptibly([&](TaskControl& control) { return sweep_json(universe.present(), request, control); });
    });
    module.def("grow", [](const Request& target, const std::string& goal, int generations, std::optional<Seconds> time,
                          std::optional<double> effort, std::uint64_t seed, int threads) {
        const GrowPlan plan{
            static_cast<GrowGoal>(with_error_context("goal", [&] { return parse_choice(goal, grow_goal_names); })),
            generations,
            time,
            effort,
            seed,
            threads};
        const Growth growth = interruptibly([&](TaskControl& control) { return grow_towards(target, plan, control); });
        const Rect area = growth.area.joined(growth.start.cells.area());
        using namespace py::literals;
        return py::dict("start"_a = array_of(growth.start.cells.cropped(area)),
                        "end"_a = array_of(growth.end.cropped(area)), "rule"_a = growth.start.rule->notation(),
                        "edges"_a = shape_name(growth.start.topology.edges), "generations"_a = growth.generations,
                        "likeness_at_start"_a = growth.likeness_at_start, "likeness_at_end"_a = growth.likeness_at_end,
                        "wrong_cells"_a =
                            plan.goal == GrowGoal::picture ? std::nullopt : std::optional(growth.wrong_cells),
                        "whole"_a = growth.whole);
    });
}

} // namespace
} // namespace betalife::python

PYBIND11_MODULE(_engine, module) {
    using namespace betalife::python;
    module.attr("version") = BETALIFE_VERSION;
    py::module_::import("atexit").attr("register")(py::cpp_function(&ReleasedGil::end_other_threads));
    py::module_::import("os").attr("register_at_fork")(py::arg("after_in_child") =
                                                           py::cpp_function(&ReleasedGil::forget_other_threads));
    py::register_local_exception_translator(translate_error);
    py::class_<Request>(module, "Request").def(py::init(&make_request));
    py::class_<Universe> universe(module, "Universe");
    bind_changes(universe);
    bind_facts(universe);
    bind_studies(module);
}
