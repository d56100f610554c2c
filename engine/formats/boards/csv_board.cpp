#include "engine/base/lines.hpp"
#include "engine/formats/boards/board.hpp"

#include <cmath>

namespace betalife {
namespace {

// Sentinel values for fields that are not numbers. No cell's value is negative.
constexpr float blank = -1;
constexpr float non_numeric = -2;
/// The separator of rows such as 0110.
constexpr char no_separator = '\0';

/// Calls visit(field) for each field of the line, with any quotes removed.
template <class Visit>
void for_each_field(std::string_view line, char separator, Visit visit) {
    if (separator == no_separator) {
        for (const char& digit : trim(line))
            visit(std::string_view(&digit, 1));
        return;
    }
    for (bool more = true; more;) {
        if (separator == ' ')
            line = trim(line);
        const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
        const bool quoted = line.substr(start).starts_with('"');
        const std::size_t end = line.find(separator, quoted ? std::min(line.find('"', start + 1), line.size()) : 0);
        std::string_view field = trim(line.substr(0, end));
        if (field.size() >= 2 && (quoted || field.front() == '\'') && field.back() == field.front())
            field = trim(field.substr(1, field.size() - 2));
        visit(field);
        more = end != std::string_view::npos;
        line.remove_prefix(more ? end + 1 : 0);
    }
}

float field_value(std::string_view field) {
    if (field.empty())
        return blank;
    if (field.ends_with('%') && to_number(field.substr(0, field.size() - 1)).value_or(-1) >= 0)
        return static_cast<float>(std::min(to_number(field.substr(0, field.size() - 1)).value_or(0) / 100, 1e9));
    std::optional<double> value = to_cell(field);
    if (const std::size_t comma = field.find(','); !value && comma != std::string_view::npos)
        value = to_number(std::string(field).replace(comma, 1, "."));
    return value && *value >= 0 && *value < 1e9 ? static_cast<float>(*value) : non_numeric;
}

/// True for a line that starts with #, unless the # begins a spreadsheet's error value such as #N/A or #DIV/0!.
bool is_csv_comment(std::string_view line) {
    const std::string_view first = line.substr(0, line.find_first_of(",;\t| "));
    const bool error =
        first == "#N/A" || first == "#NV" || first.starts_with("###") || first.ends_with('!') || first.ends_with('?');
    return line.starts_with('#') &&
           !(error && first.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos);
}

/// The separator that splits the first 30 lines into the most numbers; nothing if the text is not a table.
std::optional<char> find_separator(std::string_view text) {
    std::optional<char> best;
    Coord most = 0;
    for (const char separator : {'\t', ';', '|', ',', ' ', no_separator}) {
        Coord cells = 0;
        Lines lines(text);
        for (int seen = 0; seen < 30 && lines.next_content("#"); ++seen) {
            Coord numbers = 0;
            Coord others = 0;
            for_each_field(lines.raw(), separator, [&](std::string_view field) {
                const float value = field_value(field);
                // "00" or "0110" is a row of cells, and not one number.
                const bool digits = field.size() > 1 && field == lines.text() && std::ranges::all_of(field, is_digit);
                numbers += value >= 0 && !digits ? 1 : 0;
                others += value == non_numeric || (separator == no_separator && value > 1) ? 1 : 0;
            });
            const bool row = others == 0 || (others == 1 && numbers > 1 && separator != no_separator);
            cells += row ? numbers : 0;
        }
        // In "0,5;0,25" the commas are decimal, however many more fields they would give.
        if (cells > most &&
            !(separator == ',' && best && *best != ' ' && text.find(*best) != std::string_view::npos && most > 1)) {
            most = cells;
            best = separator;
        }
    }
    return best;
}

struct SheetRow {
    std::int64_t line = 0;
    std::vector<float> values;
    /// The row's last non-numeric field, for the error message.
    std::string word;

    [[nodiscard]] bool has_numbers() const {
        return std::ranges::any_of(values, [](float value) { return value >= 0; });
    }
    [[nodiscard]] bool empty() const {
        return std::ranges::all_of(values, [](float value) { return value == blank; });
    }
};

using Sheet = std::vector<SheetRow>;

/// True if there are at least `least` values, and they are 0, 1, 2… or 1, 2, 3…
bool counts_up(std::span<const float> values, std::size_t least) {
    return values.size() >= least && (values[0] == 0 || values[0] == 1) &&
           std::ranges::adjacent_find(values, [](float a, float b) { return b != a + 1; }) == values.end();
}

/// Removes the rows above the board: titles, and a header of words or of column numbers. True if there was a header.
/// With `numbers_label`, a row that counts up is taken for column numbers rather than cells.
bool drop_headers(Sheet& rows, bool numbers_label) {
    bool headed = false;
    auto first = rows.begin();
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (row->empty())
            continue;
        const std::span<const float> values = row->values;
        const bool numbered =
            (numbers_label && counts_up(values, 3)) || (values[0] < 0 && counts_up(values.subspan(1), 2));
        const bool dated_title = values[0] == non_numeric &&
                                 std::ranges::none_of(values, [](float value) { return value >= 0 && value <= 255; });
        if (row->has_numbers() && !dated_title && (!numbered || row + 1 == rows.end()))
            break;
        headed = std::ranges::count(values, blank) <= 1 && values.size() > 1;
        first = row + 1;
        if (numbered)
            break;
    }
    rows.erase(rows.begin(), first);
    return headed;
}

/// Removes a first column of names or of row numbers.
void drop_row_labels(Sheet& rows, bool numbers_label) {
    std::vector<float> column;
    for (const SheetRow& row : rows) {
        if (!row.empty())
            column.push_back(row.values[0]);
    }
    const bool named = std::ranges::count(column, non_numeric) == std::ssize(column);
    if (!named && !(numbers_label && counts_up(column, 3)))
        return;
    for (SheetRow& row : rows)
        row.values.erase(row.values.begin());
}

/// Where dead cells are written as 0, blank rows and columns are only spacing. Otherwise blanks are the dead cells.
/// Returns true if a blank row or column between cells was removed.
bool resolve_blanks(Sheet& rows) {
    const bool has_zeros =
        std::ranges::any_of(rows, [](const SheetRow& row) { return std::ranges::count(row.values, 0) > 0; });
    std::vector<bool> filled;
    std::ranges::transform(rows, std::back_inserter(filled), [](const SheetRow& row) { return !row.empty(); });
    std::erase_if(rows, [&](const SheetRow& row) { return row.empty() && (has_zeros || row.values.size() <= 1); });
    std::vector<bool> used;
    for (const SheetRow& row : rows) {
        used.resize(std::max(used.size(), row.values.size()));
        for (std::size_t column = 0; column < row.values.size(); ++column)
            used[column] = used[column] || row.values[column] != blank || !has_zeros;
    }
    for (SheetRow& row : rows) {
        std::vector<float> kept;
        for (std::size_t column = 0; column < row.values.size(); ++column) {
            if (used[column])
                kept.push_back(row.values[column] == blank ? 0 : row.values[column]);
        }
        row.values = std::move(kept);
    }
    const auto has_gap = [](const std::vector<bool>& marks) {
        return std::find(std::find(std::ranges::find(marks, true), marks.end(), false), marks.end(), true) !=
               marks.end();
    };
    return has_zeros && (has_gap(filled) || has_gap(used));
}

Document read_sheet(std::string_view text, bool numbers_label) {
    const char separator = find_separator(text).value_or(',');
    Sheet rows;
    for (Lines lines(text); lines.next();) {
        if (is_csv_comment(lines.text()) || lines.raw().find_first_not_of(' ') == std::string_view::npos)
            continue;
        SheetRow& row = rows.emplace_back(SheetRow{lines.number()});
        for_each_field(lines.raw(), separator, [&](std::string_view field) {
            row.values.push_back(field_value(field));
            if (row.values.back() == non_numeric)
                row.word = field;
        });
        if (row.values.empty())
            rows.pop_back();
    }
    const Size whole{rows.empty() ? 0 : std::ssize(rows.back().values), std::ssize(rows)};
    const bool headed = drop_headers(rows, numbers_label);
    drop_row_labels(rows, headed || numbers_label);
    const bool closed_up = resolve_blanks(rows);

    BoardBuilder board;
    for (SheetRow& row : rows) {
        const std::vector<float> values = std::move(row.values); // frees the sheet as the board grows
        with_error_context(fmt::format("line {}", row.line), [&] {
            for (const float value : values) {
                if (value == non_numeric)
                    throw InputError("{} is not a cell's value, which lies from 0 to 1", in_quotes(row.word));
                board.add(value);
            }
            board.end_row();
        });
    }
    Document document = board.finish();
    document.lossy = document.cells.size() != whole || text.find('#') != std::string_view::npos;
    if (closed_up)
        document.warnings.emplace_back("blank rows or columns inside the table were left out");
    return document;
}

// A first row or column of 0, 1, 2… may be labels or states. Only the rule can tell, so both readings are kept.
Document read_csv(std::string_view text) {
    Document labelled = read_sheet(text, true);
    try {
        if (Document plain = read_sheet(text, false); plain.cells.size() != labelled.cells.size())
            labelled.as_states = std::move(plain.cells);
    } catch (const InputError&) {
        return labelled; // the numbers are not valid states, so they must be labels
    }
    return labelled;
}

void write_csv(const WorldState& state, const Notes& /*notes*/, Output& output) {
    const Field board = whole_board(state);
    for (Coord y = 0; y < board.size().height; ++y)
        output.write(row_text(board, y, ',') + '\n');
}

} // namespace

/// A table of numbers, as spreadsheets, NumPy and pandas save it and as people type it.
Format csv_format() {
    return {"CSV",    {".csv"},  [](std::string_view text) { return find_separator(text).has_value(); },
            read_csv, write_csv, Holds::values};
}

} // namespace betalife
