#include "engine/rules/life/slabs/x86/code_generator.hpp"

namespace betalife::life {
namespace {

/// Writes the instructions for a circuit's nodes in their order, and gives the values registers as it goes. When none
/// is free, it takes that of the value whose next use is furthest off (Belady's rule), and spills that to the stack. It
/// follows the System V convention, under which no register that it uses need be saved.
class PatchWriter {
public:
    using Id = UnrolledCircuit::Id;
    using Kind = UnrolledCircuit::Kind;
    using Node = UnrolledCircuit::Node;

    PatchWriter(const UnrolledCircuit& circuit, Coord vector_bytes, Xbyak::CodeGenerator& code)
        : nodes_(circuit.nodes), vector_bytes_(static_cast<int>(vector_bytes)), code_(code), values_(nodes_.size()),
          holders_(wide() ? 32 : 16) {
        for (auto id = static_cast<Id>(nodes_.size()) - 1; id >= 0; --id) {
            for (const Id operand : nodes_[id].operands)
                values_[operand].uses.push_back(id);
        }
    }

    /// The function's start comes last in the code, since the size of its stack frame is known only then.
    void write() {
        using namespace Xbyak::util;
        Xbyak::Label start;
        Xbyak::Label loop;
        code_.jmp(start, Xbyak::CodeGenerator::T_NEAR);
        code_.align(64);
        code_.L(loop);
        for (Id id = 0; id < std::ssize(nodes_); ++id) {
            if (nodes_[id].kind == Kind::output)
                write_output(id);
            else if (nodes_[id].kind == Kind::gate)
                wide() ? write_ternary_gate(id) : write_binary_gate(id);
        }
        for (const Xbyak::Reg64& pointer : {west, own, east, next})
            code_.add(pointer, vector_bytes_);
        code_.sub(bytes_left, vector_bytes_);
        code_.jg(loop, Xbyak::CodeGenerator::T_NEAR);
        code_.vzeroupper();
        code_.leave();
        code_.ret();

        code_.L(start);
        code_.push(rbp);
        code_.mov(rbp, rsp);
        code_.sub(rsp, slots_ * vector_bytes_);
        code_.and_(rsp, static_cast<std::uint32_t>(-vector_bytes_));
        code_.mov(west, ptr[rdi + offsetof(PatchRow, west)]);
        code_.mov(own, ptr[rdi + offsetof(PatchRow, own)]);
        code_.mov(east, ptr[rdi + offsetof(PatchRow, east)]);
        code_.mov(next, ptr[rdi + offsetof(PatchRow, next)]);
        code_.mov(bytes_left, ptr[rdi + offsetof(PatchRow, bytes)]);
        code_.jmp(loop, Xbyak::CodeGenerator::T_NEAR);
    }

private:
    static constexpr int nowhere = -1;
    static constexpr Xbyak::Reg64 west = Xbyak::util::rax;
    static constexpr Xbyak::Reg64 own = Xbyak::util::rcx;
    static constexpr Xbyak::Reg64 east = Xbyak::util::rdx;
    static constexpr Xbyak::Reg64 next = Xbyak::util::rsi;
    static constexpr Xbyak::Reg64 bytes_left = Xbyak::util::rdi;

    struct Value {
        /// The nodes that have yet to read it, with the soonest last.
        std::vector<Id> uses;
        int reg = nowhere;
        int slot = nowhere;
    };

    [[nodiscard]] bool wide() const { return vector_bytes_ == 64; }
    [[nodiscard]] Xbyak::Xmm vector(int reg) const { return {wide() ? Xbyak::Operand::ZMM : Xbyak::Operand::YMM, reg}; }
    [[nodiscard]] bool in_register(Id id) const { return values_[id].reg != nowhere; }
    [[nodiscard]] bool in_memory(Id id) const { return nodes_[id].kind == Kind::input || values_[id].slot != nowhere; }
    [[nodiscard]] bool last_use(Id id) const { return values_[id].uses.size() == 1; }

    static Xbyak::Address address_in(const Xbyak::Reg64& pointer, Coord sheet, UnrolledCircuit::Bit bit) {
        return Xbyak::util::ptr[pointer +
                                static_cast<std::size_t>(bit.plane * Slab::plane_bytes + sheet * Slab::sheet_bytes +
                                                         bit.cell.y * Slab::pitch)];
    }

    [[nodiscard]] Xbyak::Address address_of(Id id) const {
        if (nodes_[id].kind != Kind::input)
            return Xbyak::util::ptr[Xbyak::util::rsp + static_cast<std::size_t>(values_[id].slot) * vector_bytes_];
        const UnrolledCircuit::Bit bit = nodes_[id].bit;
        if (bit.cell.x >= 0 && bit.cell.x < UnrolledCircuit::columns)
            return address_in(own, bit.cell.x, bit);
        return address_in(bit.cell.x < 0 ? west : east, 0, bit);
    }

    /// Finds a free register, or frees one. The operands of the present node keep theirs, since their use is the
    /// soonest.
    int free_register() {
        const auto distance = [&](std::optional<Id> holder) {
            if (!holder)
                return std::numeric_limits<Id>::max();
            const Id use = values_[*holder].uses.back();
            // A value that is in memory anyway needs no store.
            return use + (use > present_ && nodes_[*holder].kind != Kind::gate ? static_cast<Id>(nodes_.size()) : 0);
        };
        const auto chosen = std::ranges::max_element(holders_, {}, distance);
        const auto reg = static_cast<int>(chosen - holders_.begin());
        if (const std::optional<Id> holder = std::exchange(*chosen, std::nullopt)) {
            values_[*holder].reg = nowhere;
            if (nodes_[*holder].kind == Kind::gate && !in_memory(*holder))
                spill(*holder, reg);
        }
        return reg;
    }

    void spill(Id id, int reg) {
        if (free_slots_.empty())
            free_slots_.push_back(slots_++);
        values_[id].slot = free_slots_.back();
        free_slots_.pop_back();
        code_.vmovaps(address_of(id), vector(reg));
    }

    Xbyak::Xmm assign(Id id, int reg) {
        holders_[reg] = id;
        values_[id].reg = reg;
        return vector(reg);
    }

    void copy_to(const Xbyak::Xmm& target, Id id) {
        if (in_register(id))
            code_.vmovaps(target, vector(values_[id].reg));
        else if (in_memory(id))
            code_.vmovups(target, address_of(id));
        else if (wide())
            code_.vpternlogd(target, target, target, nodes_[id].kind == Kind::one ? 0xFF : 0);
        else if (nodes_[id].kind == Kind::one)
            code_.vpcmpeqd(target, target, target);
        else
            code_.vpxor(target, target, target);
    }

    Xbyak::Xmm loaded(Id id) {
        if (in_register(id))
            return vector(values_[id].reg);
        const int reg = free_register();
        copy_to(vector(reg), id);
        return assign(id, reg);
    }

    /// Frees the registers and slots of the operands that nothing else will read.
    void retire_operands(Id id) {
        for (const Id operand : nodes_[id].operands) {
            Value& value = values_[operand];
            value.uses.pop_back();
            if (value.uses.empty() && value.reg != nowhere)
                holders_[std::exchange(value.reg, nowhere)].reset();
            if (value.uses.empty() && value.slot != nowhere)
                free_slots_.push_back(std::exchange(value.slot, nowhere));
        }
    }

    /// Calls write(operand) with a value's register, or with its address if it has none. An instruction's last operand
    /// may be in memory.
    template <class Write>
    void with_operand(Id id, Write write) {
        if (in_register(id))
            write(vector(values_[id].reg));
        else
            write(address_of(id));
    }

    /// A register for a node's result: that of an operand which ends here, if there is one.
    int result_register(Id id) {
        for (const Id operand : nodes_[id].operands) {
            if (in_register(operand) && last_use(operand))
                return values_[operand].reg;
        }
        return free_register();
    }

    void write_output(Id id) {
        present_ = id;
        const Node& node = nodes_[id];
        code_.vmovaps(address_in(next, node.bit.cell.x, node.bit), loaded(node.operands[0]));
        retire_operands(id);
    }

    void write_binary_gate(Id id) {
        constexpr std::uint8_t a = UnrolledCircuit::a;
        constexpr std::uint8_t b = UnrolledCircuit::b;
        present_ = id;
        const std::uint8_t table = nodes_[id].table;
        Id first = nodes_[id].operands[0];
        Id second = nodes_[id].operands[1];
        if (table != (~a & b) && !in_register(first) && (in_register(second) || last_use(first)))
            std::swap(first, second);
        const Xbyak::Xmm left = loaded(first);
        if (!in_memory(second))
            loaded(second);
        const int reg = result_register(id);
        with_operand(second, [&](const Xbyak::Operand& right) {
            if (table == (a & b))
                code_.vpand(vector(reg), left, right);
            else if (table == (a | b))
                code_.vpor(vector(reg), left, right);
            else if (table == (a ^ b))
                code_.vpxor(vector(reg), left, right);
            else
                code_.vpandn(vector(reg), left, right);
        });
        retire_operands(id);
        assign(id, reg);
    }

    /// The instruction overwrites its first operand, so that place goes to an operand which ends here, or else to a
    /// copy.
    void write_ternary_gate(Id id) {
        present_ = id;
        const Node& node = nodes_[id];
        for (const Id operand : node.operands) {
            if (!in_memory(operand) || !last_use(operand))
                loaded(operand);
        }
        std::vector<Id> order = node.operands;
        std::ranges::stable_sort(order, {},
                                 [&](Id operand) { return in_register(operand) ? (last_use(operand) ? 0 : 1) : 2; });
        loaded(order.front());
        const Xbyak::Xmm second = loaded(order[order.size() == 3 ? 1 : 0]);
        const int reg = last_use(order.front()) ? values_[order.front()].reg : free_register();
        if (values_[order.front()].reg != reg)
            copy_to(vector(reg), order.front());
        std::array<std::uint8_t, 3> places{};
        for (std::size_t index = 0; index < node.operands.size(); ++index) {
            const Id operand = node.operands[index];
            places.at(index) = operand == order.front()
                                   ? UnrolledCircuit::a
                                   : (operand == order.back() ? UnrolledCircuit::c : UnrolledCircuit::b);
        }
        with_operand(order.back(), [&](const Xbyak::Operand& third) {
            code_.vpternlogd(vector(reg), second, third, apply_table(node.table, places));
        });
        retire_operands(id);
        assign(id, reg);
    }

    const std::vector<Node>& nodes_;
    int vector_bytes_;
    Xbyak::CodeGenerator& code_;
    std::vector<Value> values_;
    /// For each register, the value in it.
    std::vector<std::optional<Id>> holders_;
    std::vector<int> free_slots_;
    int slots_ = 0;
    Id present_ = 0;
};

} // namespace

void generate_patch_function(const UnrolledCircuit& circuit, Coord vector_bytes, Xbyak::CodeGenerator& code) {
    PatchWriter(circuit, vector_bytes, code).write();
}

} // namespace betalife::life
