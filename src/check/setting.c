#include "check/check.h"

// An opset that the release refuses is a finding of its own; the graph is judged at its newest.
Setting torchscript_setting(Setup asked, Release newest_release) {
    Release fitting = newest_release != RELEASE_UNKNOWN ? newest_release : UINT32_MAX;
    const MeasuredRelease *measured = nearest_measured(asked.release ? asked.release : fitting);
    int opset = asked.opset ? asked.opset : measured->default_opset;
    return (Setting){
        .asked = asked,
        .exporter = EXPORTER_TORCHSCRIPT,
        .target = {measured->release,
                   opset < measured->newest_opset ? opset : measured->newest_opset},
        .from_spelling = asked.release == RELEASE_UNKNOWN && newest_release != RELEASE_UNKNOWN,
    };
}
