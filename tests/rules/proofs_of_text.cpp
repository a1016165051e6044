// The claims about JavaScript text, as static_asserts.
#include "prove.hpp"
#include "scenarios/without_a_step.hpp"

#include <ctloop/js.hpp>

namespace ctloop::rules {

template <label Name, label Source, class... Claims>
struct proofs<rule<Name, text<Source>, Claims...>> : proof<js<Source>, Claims>... {};

static_assert(is_proved<without_a_step>);

} // namespace ctloop::rules
