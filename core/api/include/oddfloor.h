/* liboddfloor: generates, in a game, the very level that the designer saw.
 *
 * Text is UTF-8. Nothing that a function returns ever changes, so any thread may use it until one frees it, and each
 * may be freed in any order. A function that makes something returns NULL on failure. If its `problems` is not NULL,
 * it then sets it to the errors, and otherwise to the warnings; free them in either case. */
#ifndef ODDFLOOR_H
#define ODDFLOOR_H

#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define ODDFLOOR_API __attribute__((visibility("default")))
#elif defined(ODDFLOOR_BUILDING)
#define ODDFLOOR_API __declspec(dllexport)
#else
#define ODDFLOOR_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct oddfloor_project oddfloor_project;
typedef struct oddfloor_level oddfloor_level;
typedef struct oddfloor_buffer oddfloor_buffer;
typedef struct oddfloor_problems oddfloor_problems;

ODDFLOOR_API const char* oddfloor_version(void);

/* From the bytes of an .oddfloor file, which it does not keep. */
ODDFLOOR_API oddfloor_project* oddfloor_load(const void* bytes, size_t size, oddfloor_problems** problems);
ODDFLOOR_API size_t oddfloor_level_count(const oddfloor_project* project);
/* NULL, and 0, past the last level. */
ODDFLOOR_API const char* oddfloor_level_name(const oddfloor_project* project, size_t index);
ODDFLOOR_API uint32_t oddfloor_level_seed(const oddfloor_project* project, size_t index);
ODDFLOOR_API void oddfloor_free_project(oddfloor_project* project);

/* A NULL `level` is the first. A kept level is the same for every seed. */
ODDFLOOR_API oddfloor_level* oddfloor_generate(const oddfloor_project* project, const char* level, uint32_t seed,
                                               oddfloor_problems** problems);
/* The sixteen hex digits that the editor shows. */
ODDFLOOR_API const char* oddfloor_hash(const oddfloor_level* level);
ODDFLOOR_API void oddfloor_free_level(oddfloor_level* level);

/* With a NULL `kit`, everything is greybox. */
ODDFLOOR_API oddfloor_buffer* oddfloor_manifest(const oddfloor_level* level, const char* kit,
                                                oddfloor_problems** problems);
ODDFLOOR_API oddfloor_buffer* oddfloor_glb(const oddfloor_level* level, oddfloor_problems** problems);
/* A zero byte follows the data, and is not counted. */
ODDFLOOR_API const char* oddfloor_buffer_data(const oddfloor_buffer* buffer);
ODDFLOOR_API size_t oddfloor_buffer_size(const oddfloor_buffer* buffer);
ODDFLOOR_API void oddfloor_free_buffer(oddfloor_buffer* buffer);

ODDFLOOR_API size_t oddfloor_problem_count(const oddfloor_problems* problems);
/* The line that the command line would print; NULL past the last. */
ODDFLOOR_API const char* oddfloor_problem_text(const oddfloor_problems* problems, size_t index);
/* A name such as "unknown_key", which stays the same when the wording changes; NULL past the last. */
ODDFLOOR_API const char* oddfloor_problem_code(const oddfloor_problems* problems, size_t index);
/* Such as "levels.office.size"; empty if it has no place, and NULL past the last. */
ODDFLOOR_API const char* oddfloor_problem_place(const oddfloor_problems* problems, size_t index);
ODDFLOOR_API int oddfloor_problem_is_error(const oddfloor_problems* problems, size_t index);
ODDFLOOR_API void oddfloor_free_problems(oddfloor_problems* problems);

#ifdef __cplusplus
}
#endif

#endif
