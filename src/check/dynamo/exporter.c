#include "check/dynamo/exporter.h"

Setting dynamo_setting(Setup asked, Release newest_release) {
    Setting setting = torchscript_setting(asked, newest_release);
    setting.exporter = EXPORTER_DYNAMO;
    return setting;
}
void check_dynamo_export(Findings *findings, Graph *graph, Setting setting) {
    (void)findings;
    (void)graph;
    (void)setting;
}
