#include "check/log/log.h"

void check_log(Verdict *verdict, const Input *input) {
    (void)verdict;
    (void)input;
}
