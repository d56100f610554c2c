#include "engine/base/text.hpp"
#include "engine/formats/boards/board.hpp"

// A JSON library would refuse what people type: `board = ` in front, True, comments, trailing or missing commas.
namespace betalife {
namespace {

class BracketScanner {
public:
    explicit BracketScanner(std::string_view text) : text_(text) {}

    /// The next character that is neither space nor in a comment; 0 at the end.
    char peek() {
        while (at_ < text_.size()) {
            const std::string_view rest = text_.substr(at_);
            if (rest.starts_with('#') || rest.starts_with("//"))
                skip_past(text_.find_first_of("\r\n", at_), 1);
            else if (rest.starts_with("/*"))
                skip_past(text_.find("*/", at_ + 2), 2);
            else if (is_space(rest.front()))
                ++at_;
            else
                return rest.front();
        }
        return 0;
    }

    bool take(char wanted) {
        const bool found = peek() == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    std::string_view take_value() {
        const std::size_t start = at_;
        skip_past(text_.find_first_of(",[]#/ \t\r\n", at_ + 1), 0);
        std::string_view value = text_.substr(start, at_ - start);
        if (value.size() > 2 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front())
            value = value.substr(1, value.size() - 2);
        return value;
    }

    /// Moves to just inside the next list of lists, past any name or object around it.
    bool find_table() {
        while (peek() != 0) {
            if (text_[at_] == '"') {
                const std::string_view words = take_string();
                if (words == "rule" && take(':') && peek() == '"')
                    rule_ = take_string();
            } else if (text_[at_++] == '[' && peek() == '[') {
                return true;
            }
        }
        return false;
    }

    /// The value of a "rule" key in an object around the board; empty if find_table() has passed none.
    [[nodiscard]] std::string_view rule() const { return rule_; }

    [[nodiscard]] std::string line() const {
        const std::string_view before = text_.substr(0, at_);
        return fmt::format("line {}", 1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')));
    }

private:
    void skip_past(std::size_t found, std::size_t length) {
        at_ = found == std::string_view::npos ? text_.size() : found + length;
    }

    std::string_view take_string() {
        const std::size_t start = at_ + 1;
        const std::size_t end = text_.find_first_of("\"\n", start);
        skip_past(end, 1);
        return text_.substr(start, end - start);
    }

    std::string_view rule_;
    std::string_view text_;
    std::size_t at_ = 0;
};

void read_json_row(BracketScanner& scanner, BoardBuilder& board) {
    while (!scanner.take(']')) {
        if (scanner.peek() == 0)
            throw InputError("the text ends before the row's closing ]");
        if (scanner.peek() == '[')
            throw InputError("a row holds a list where a cell should be; a board has two dimensions");
        const std::string_view text = scanner.take_value();
        const auto value = to_cell(text);
        if (!value)
            throw InputError("{} is not a number", in_quotes(text));
        board.add(*value);
        scanner.take(',');
    }
    board.end_row();
}

Document read_json(std::string_view text) {
    BracketScanner scanner(text);
    BoardBuilder board;
    try {
        if (!scanner.find_table())
            throw InputError("a board is a list of rows, such as [[0,1],[1,0]]");
        while (!scanner.take(']')) {
            if (!scanner.take('['))
                throw InputError("expected a row in [ ], or the board's closing ]");
            read_json_row(scanner, board);
            scanner.take(',');
        }
        if (scanner.peek() == '[' || scanner.find_table())
            throw InputError("a second board starts here; a file holds one");
    } catch (const InputError& error) {
        throw InputError("{}: {}", scanner.line(), error.what());
    }
    Document document = board.finish();
    document.rule = scanner.rule();
    document.lossy = !trim(text).starts_with('[') || text.find_first_of("#/") != std::string_view::npos;
    return document;
}

bool is_json(std::string_view text) {
    BracketScanner scanner(text);
    return scanner.peek() == '[' || scanner.peek() == '{' || scanner.find_table();
}

void write_json(const WorldState& state, const Notes& /*notes*/, Output& output) {
    const Field board = whole_board(state);
    const Coord height = board.size().height;
    for (Coord y = 0; y < height; ++y)
        output.write(
            fmt::format("{}[{}]{}\n", y == 0 ? '[' : ' ', row_text(board, y, ','), y + 1 < height ? ',' : ']'));
}

} // namespace

/// A list of rows, such as [[0,1],[1,0]]: as JSON, and as people copy it from Python, NumPy or JavaScript.
Format json_format() {
    return {"JSON", {".json"}, is_json, read_json, write_json, Holds::values};
}

} // namespace betalife
