/* generate_level PROJECT LEVEL SEED [MANIFEST]   Prints the level's hash, and writes its manifest. */
#include <oddfloor.h>
#include <stdio.h>
#include <stdlib.h>

static char* read_file(const char* path, size_t* size) {
    FILE* file = fopen(path, "rb");
    if (!file) return NULL;
    const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char* bytes = length >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length + 1) : NULL;
    if (bytes) *size = fread(bytes, 1, (size_t)length, file);
    fclose(file);
    return bytes;
}

static void report(oddfloor_problems* problems) {
    for (size_t i = 0; i < oddfloor_problem_count(problems); ++i)
        fprintf(stderr, "%s\n", oddfloor_problem_text(problems, i));
    oddfloor_free_problems(problems);
}

static int write_manifest(const oddfloor_level* level, const char* path) {
    oddfloor_problems* problems = NULL;
    oddfloor_buffer* manifest = oddfloor_manifest(level, NULL, &problems);
    report(problems);
    if (!manifest) return 0;
    FILE* file = fopen(path, "wb");
    int written = file && fwrite(oddfloor_buffer_data(manifest), oddfloor_buffer_size(manifest), 1, file) == 1;
    if (file && fclose(file) != 0) written = 0;
    if (!written) perror(path);
    oddfloor_free_buffer(manifest);
    return written;
}

int main(int argc, char** argv) {
    if (argc < 4) {
        fputs("Usage: generate_level PROJECT LEVEL SEED [MANIFEST]\n", stderr);
        return 2;
    }
    size_t size = 0;
    char* bytes = read_file(argv[1], &size);
    if (!bytes) {
        perror(argv[1]);
        return 2;
    }
    oddfloor_problems* problems = NULL;
    oddfloor_project* project = oddfloor_load(bytes, size, &problems);
    free(bytes);
    report(problems);
    if (!project) return 2;

    oddfloor_level* level = oddfloor_generate(project, argv[2], (uint32_t)strtoul(argv[3], NULL, 10), &problems);
    report(problems);
    oddfloor_free_project(project);
    if (!level) return 1;

    puts(oddfloor_hash(level));
    const int done = argc < 5 || write_manifest(level, argv[4]);
    oddfloor_free_level(level);
    return done ? 0 : 2;
}
