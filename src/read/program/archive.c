// The .pt2 archive. Only the program's JSON is unpacked.
#include "read/program/program.h"

// Until 2.7 there was one program, at the top. Since then an archive is a package of them.
static bool is_program(const Member *member) {
    return equals(member->name, "serialized_exported_program.json") ||
           (starts_with(member->name, "models/") && ends_with(member->name, ".json"));
}

static void read_json_text(Arena *arena, Str text, Input *input) {
    json_t *program = json_parse(arena, text, &input->damage);
    if (program)
        program_read_json(arena, program, input);
    else
        input->kind = INPUT_DAMAGED_PROGRAM;
    json_decref(program);
}

bool program_read_text(Arena *arena, Input *input) {
    enum { HEAD = 256 };
    Str head = str_trim(str_take(input->text, HEAD));
    if (!str_starts_with(head, STR("{")) || !str_contains(head, STR("\"graph_module\":")))
        return false;
    read_json_text(arena, input->text, input);
    return true;
}

static void read_member(Arena *arena, Zip *zip, const Member *member, Input *input) {
    Str text = zip_read(zip, member);
    if (zip->problem) {
        input->kind = INPUT_DAMAGED_ARCHIVE;
        input->damage = (Damage){zip->problem};
        return;
    }
    read_json_text(arena, text, input);
}

bool program_read_archive(Arena *arena, Zip *zip, Input *input) {
    if (!zip_find(zip, "serialized_exported_program.json") && !zip_find(zip, "archive_format"))
        return false;
    input->kind = INPUT_UNDERSTOOD;
    for (uint32_t i = 0; i < zip->members.count && !input->damage.cause; i++)
        if (is_program(&zip->members.items[i]))
            read_member(arena, zip, &zip->members.items[i], input);
    if (!input->graphs.count && !input->damage.cause)
        input->kind = INPUT_PACKAGE_WITHOUT_PROGRAM;
    return true;
}
