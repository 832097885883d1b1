// A libFuzzer target: one input, from its bytes to both reports. The build defines INPUT_NAME, and
// IS_PACKED for the readers behind a ZIP's checksums, which mutation would never get past.
#include "read/detect/detect.h"
#include "report/locate/locate.h"
#include "report/write/write.h"

#include <zlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void put_number(Buf *out, uint64_t number, int bytes) {
    for (; bytes; bytes--, number >>= 8)
        buf_putc(out, (char)number);
}

// What a member's two headers share: version, flags, method and time; checksum; sizes.
static void put_facts(Buf *out, Str name, Str content) {
    buf_repeat(out, 0, 10);
    put_number(out, crc32(0, (const Bytef *)content.data, (uInt)content.size), 4);
    put_number(out, content.size, 4);
    put_number(out, content.size, 4);
    put_number(out, name.size, 4);
}

// members := ("\n=== " name "\n" content)*
static Str pack(Arena *arena, Str members) {
    const Str mark = STR("\n=== ");
    Buf zip = {.arena = arena};
    Buf directory = {.arena = arena};
    uint64_t count = 0;
    for (; str_starts_with(members, mark); count++) {
        members = str_drop(members, mark.size);
        Str name = str_split(&members, '\n');
        Str content = str_take(members, str_find(members, mark));
        members = str_drop(members, content.size);
        buf_add(&directory, STR("PK\1\2\0\0"));
        put_facts(&directory, name, content);
        buf_repeat(&directory, 0, 10);
        put_number(&directory, zip.size, 4);
        buf_add(&directory, name);
        buf_add(&zip, STR("PK\3\4"));
        put_facts(&zip, name, content);
        buf_add(&zip, name);
        buf_add(&zip, content);
    }
    size_t start = zip.size;
    buf_add(&zip, buf_str(&directory));
    buf_add(&zip, STR("PK\5\6\0\0\0\0"));
    put_number(&zip, count << 16 | count, 4);
    put_number(&zip, directory.size, 4);
    put_number(&zip, start, 6);
    return buf_str(&zip);
}

// The input's size picks the release, opset and runtime, so that all of the tables are reached.
static Request request_for(Arena *arena, size_t size) {
    static const Setup setups[] = {
        {0},
        {RELEASE(1, 6)},
        {RELEASE(1, 10), .opset = 11},
        {RELEASE(2, 4)},
        {RELEASE(2, 9), .opset = 17},
    };
    Request request = {setups[size % countof(setups)]};
    size_t runtime = size / countof(setups) % (RUNTIME_TABLE_COUNT + 1);
    if (runtime < RUNTIME_TABLE_COUNT)
        vec_push(arena, &request.runtimes, (Runtime){&runtime_tables[runtime]});
    return request;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena lasting = {0};
    Arena scratch = {0};
    Str bytes = {(const char *)data, size};
    Input input = read_input(&scratch, INPUT_NAME, IS_PACKED ? pack(&scratch, bytes) : bytes);
    Project project = open_project(&scratch, "/nonexistent", INPUT_NAME, (PathMaps){0});
    load_companions(&scratch, &input, NULL);
    Checked checked = {INPUT_NAME, &input, &(Config){0},
                       check_input(&scratch, &input, request_for(&scratch, size), &project)};
    Report report = {.arena = &lasting};
    collect_results(&report, &checked);
    close_companions(&input);
    arena_free(&scratch);
    select_results(&report, &(Baseline){0});
    Buf out = {.arena = &lasting};
    write_text(&out, &report, true);
    // Every SARIF report describes the rules, which would take most of the time.
    if (size % 16 == 0)
        write_sarif(&out, &report);
    arena_free(&lasting);
    return 0;
}
