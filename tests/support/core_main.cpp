#include "tests/support/test.h"

int main(int argc, char** argv) {
    return chalkline::test::runNamedTest(argc, argv);
}
