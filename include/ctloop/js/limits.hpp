// The stated limits. Past one, a script is refused.
#pragma once

namespace ctloop::detail::js::limits {

inline constexpr int source_bytes = 8'000'000;
/// A script is compiled in one constant evaluation, and Clang ends that after 1,048,576 statements.
inline constexpr int source_bytes_at_compile_time = 20'000;
inline constexpr int tokens_at_compile_time = 3'000;
/// A jump or a captured variable takes one for each block or function that it crosses, so these can outgrow a source.
inline constexpr int instructions = 10'000'000;
/// Statements and expressions within each other. A compiler allows only 512 nested calls of the parser.
inline constexpr int nesting = 1'000;
inline constexpr int nesting_at_compile_time = 56;
/// The values on the stack, and ten more for each call. Real engines overflow a little later, at a depth that no
/// script can rely on.
inline constexpr int stack_words = 100'000;
inline constexpr int arguments = 60'000;
inline constexpr int array_length = 4'000'000;
/// Showing that a comparator is a consistent order takes two calls for each pair.
inline constexpr int sorted_by_comparator = 1'000;
inline constexpr int string_length = 16'000'000;
/// A built-in function does this much in one go at most: elements visited, characters copied, and the like.
inline constexpr int builtin_turns = 40'000'000;
inline constexpr int builtin_turns_at_compile_time = 16'000;
/// Nothing is ever freed, so this counts all that a run allocates.
inline constexpr long long heap_bytes = 200'000'000;

} // namespace ctloop::detail::js::limits
