#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"

int main(int count, char** arguments) { // NOLINT(*-exception-escape): Catch2 catches them
    return Catch::Session().run(count, arguments);
}
