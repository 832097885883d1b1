#include "check/setting.h"

static Release choose_release(Request request, const Graph *graph) {
    if (request.release != RELEASE_UNKNOWN)
        return request.release;
    return graph->newest_release != RELEASE_UNKNOWN ? graph->newest_release : UINT32_MAX;
}

// An opset that the release refuses is a finding of its own; the graph is judged at its newest.
Setting choose_setting(Request request, const Graph *graph) {
    const MeasuredRelease *measured = nearest_measured(choose_release(request, graph));
    int opset = request.opset ? request.opset : measured->default_opset;
    return (Setting){
        .request = request,
        .target = {measured->release,
                   opset < measured->newest_opset ? opset : measured->newest_opset},
        .from_spelling =
            request.release == RELEASE_UNKNOWN && graph->newest_release != RELEASE_UNKNOWN,
    };
}
