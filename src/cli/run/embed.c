// A build tool: `embed OUTPUT.c FILE...` defines what run.h declares.
#include <stdio.h>
#include <string.h>

static const char *below_package(const char *path) {
    static const char package[] = "python/exportlint/";
    for (const char *at = NULL; (at = strstr(path, package));)
        path = at + strlen(package);
    return path;
}

static int embed(FILE *out, const char *path) {
    FILE *in = fopen(path, "rb");
    if (!in)
        return 1;
    size_t size = 0;
    (void)fprintf(out, "{\"%s\", (const unsigned char[]){", below_package(path));
    for (int byte = 0; (byte = getc(in)) != EOF;)
        (void)fprintf(out, "%d,%s", byte, ++size % 32 ? "" : "\n");
    (void)fprintf(out, "0}, %zu},\n", size);
    return ferror(in) | fclose(in);
}

int main(int argc, char **argv) {
    FILE *out = argc > 2 ? fopen(argv[1], "w") : NULL;
    int failed = !out;
    if (out) {
        (void)fputs("#include \"cli/run/run.h\"\nconst EmbeddedFile recorder_files[] = {\n", out);
        for (int i = 2; i < argc && !failed; i++)
            failed = embed(out, argv[i]);
        (void)fprintf(out, "};\nconst size_t recorder_file_count = %d;\n", argc - 2);
        failed |= ferror(out) | fclose(out);
    }
    if (failed)
        perror("embed");
    return failed != 0;
}
