// What is kept of a log, so that its size does not matter.
#pragma once

enum {
    LIMIT_LOG_FAILURES = 200,  // Distinct ones. The last of the log is kept besides.
    LIMIT_LOG_FAILURE_MIB = 8, // Of all those together.
    LIMIT_LOG_NOTICES = 2000,
    LIMIT_LOG_GRAPHS = 200,
    LIMIT_LOG_GRAPH_MIB = 32, // Of all graphs together.
    LIMIT_LOG_LINE = 1 << 20,
    LIMIT_CHAIN = 16,    // A longer chain of exceptions counts as several.
    LIMIT_FRAMES = 2000, // Of one traceback. Python itself stops at 1,000 calls.
    LIMIT_MESSAGE_LINES = 200,
    LIMIT_MESSAGE_BYTES = 16 << 10,
    LIMIT_KEPT_LINE = 2000, // Of a message, a warning, a path or quoted code.
};
