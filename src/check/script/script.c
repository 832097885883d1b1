#include "check/script/script.h"

void check_script(Verdict *verdict, const Input *input) {
    (void)verdict;
    (void)input;
}
