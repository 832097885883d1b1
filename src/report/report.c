#include "report/report.h"

size_t count_at_level(const Report *report, Level level) {
    size_t count = 0;
    for (uint32_t i = 0; i < report->results.count; i++)
        count += report->results.items[i]->level == level;
    return count;
}
