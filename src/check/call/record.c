#include "check/call/record.h"

void check_record(Verdict *verdict, const Input *input) {
    (void)verdict;
    (void)input;
}
