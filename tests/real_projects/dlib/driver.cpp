// Runs one test of dlib's DNN suite, and prints how many assertions held. A failed one throws.
#include <dlib/dnn.h>
#include <dlib/test/tester.h>

#include <iostream>
#include <string>

namespace {

// What the suite's functions expect around them.
using namespace dlib;
using namespace std;
using namespace test;
logger dlog("test.dnn");

// test_dlib.py cuts both .inc files out of dlib/test/dnn.cpp, which takes minutes to compile as a whole.
#include "suite_functions.inc"

void run(const std::string& wanted) {
#define CALL(function, arguments) \
    if (wanted == #function) function arguments;
#include "suite_calls.inc"
}

}  // namespace

int main(int, char** arguments) {
    test::be_verbose = false;
    run(arguments[1]);
    std::cout << test::number_of_testing_statements_executed() << '\n';
}
