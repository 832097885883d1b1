#include "check/check.h"

Setting setting_for(Exporter exporter, Setup asked, Release newest_release) {
    Release release = asked.release ? asked.release : or_newest(newest_release);
    Setting setting = {asked, exporter, .from_spelling = !asked.release && newest_release};
    int newest_opset = 0;
    if (exporter == EXPORTER_DYNAMO) {
        const DynamoRelease *measured = nearest_dynamo_release(release);
        setting.target = (Target){measured->release, measured->default_opset};
        setting.onnxscript = measured->onnxscript;
        newest_opset = measured->newest_opset;
    } else {
        const MeasuredRelease *measured = nearest_measured(release);
        setting.target = (Target){measured->release, measured->default_opset};
        newest_opset = measured->newest_opset;
    }
    // An opset that the release refuses is a finding of its own, so its newest stands in.
    if (asked.opset)
        setting.target.opset = asked.opset < newest_opset ? asked.opset : newest_opset;
    return setting;
}
