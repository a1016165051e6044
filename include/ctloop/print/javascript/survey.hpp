// What must be known about a whole program before its first line of JavaScript is written.
#pragma once
#include <ctloop/steps/operations.hpp>
#include <ctloop/steps/program.hpp>

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ctloop::detail {

/// Gives out identifiers that are as like the given names as JavaScript allows, and all different.
class identifier_pool {
public:
  std::string take(std::string_view wanted) {
    std::string base;
    for (const char each : wanted) base += is_letter(each) || is_digit(each) ? each : '_';
    if (base.empty() || is_digit(base.front())) base.insert(0, "_");
    std::string identifier = base;
    int& suffix = last_suffix_[base];
    while (is_reserved(identifier) || !taken_.insert(identifier).second) identifier = base + std::to_string(++suffix);
    return identifier;
  }

private:
  static bool is_letter(char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); }
  static bool is_digit(char each) { return each >= '0' && each <= '9'; }

  /// Keywords, what a script may not declare, and what the printed code itself uses.
  static bool is_reserved(const std::string& identifier) {
    constexpr std::string_view reserved =
        " arguments async await break case catch class const continue debugger default delete do else enum eval export"
        " extends false finally for function if implements import in instanceof interface let new null package private"
        " protected public return static super switch this throw true try typeof undefined var void while with yield"
        " Infinity NaN __dirname __filename __proto__ chrome document exports globalThis location module require top"
        " window Array Date Error Event EventEmitter MessageChannel MutationObserver Promise String"
        " cancelAnimationFrame cancelIdleCallback clearImmediate clearInterval clearTimeout console outsideEvent"
        " performance process queueMicrotask requestAnimationFrame requestIdleCallback scheduler setImmediate"
        " setInterval setTimeout userClick addElement busy closeCallback code error event files fs i ioEvent outcome"
        " pendingCallback pipes reason reject resolve run show sleep value waitForClick ";
    return reserved.find(' ' + identifier + ' ') != std::string_view::npos;
  }

  std::set<std::string> taken_;
  std::map<std::string, int> last_suffix_;
};

class javascript_survey {
public:
  /// The variables for one name of the program. Those that nothing reads stay empty.
  struct variables {
    std::string own;
    std::string resolve;
    std::string reject;
    std::string port; // For a listener: the port that it was added to, whose name may since mean another.
    std::vector<int> set_by;
  };

  const step_program* program;
  std::vector<std::string> to_declare; // Variables that start undefined.
  std::vector<std::string> counters;   // One for each counted callback.

  explicit javascript_survey(const step_program& surveyed)
      : program(&surveyed), names_(static_cast<std::size_t>(surveyed.names.size)) {
    if (!names_.empty()) names_[0].own = "window";
    for (int step = 0; step < surveyed.steps.size; ++step) visit(step);
    for (int step = 0; step < surveyed.steps.size; ++step) visit_derived(step);
    for (int i = 0; i < surveyed.last_counted_run.size; ++i) counters.push_back(pool_.take("runs"));
  }

  [[nodiscard]] const placed_step& at(int step) const { return program->steps[step]; }
  [[nodiscard]] operation op_of(int step) const { return at(step).node->op; }
  [[nodiscard]] bool uses(operation op) const { return operations_.contains(op); }
  [[nodiscard]] const variables& name(int id) const { return names_[static_cast<std::size_t>(id)]; }

  /// Whether a step in this callback or catch block reads what it was given.
  [[nodiscard]] bool reads_argument(int step) const { return readers_.contains(step); }

  [[nodiscard]] int enclosing_callback(int step, bool or_catch_block) const {
    do step = at(step).parent;
    while (traits_of(op_of(step)).children != children_are::callback &&
           !(or_catch_block && op_of(step) == operation::catch_block));
    return step;
  }

  /// Any other value has to pass through `Promise.resolve` before it has a `then`.
  [[nodiscard]] bool is_surely_a_promise(int step) const {
    if (op_of(step) == operation::call)
      return op_of(program->names[at(step).name].declared_by) == operation::define_async;
    if (op_of(step) != operation::promise) return traits_of(op_of(step)).yields == name_kind::promise;
    int statement = step;
    for (; at(statement).parent != 0; statement = at(statement).parent)
      if (traits_of(op_of(at(statement).parent)).declares == name_kind::function) return false;
    const std::vector<int>& setters = name(at(step).name).set_by;
    if (setters.size() != 1 || setters[0] >= statement) return false;
    return op_of(setters[0]) == operation::new_promise || is_surely_a_promise(at(setters[0]).first_child);
  }

private:
  variables& name_of(int id) { return names_[static_cast<std::size_t>(id)]; }

  void ensure(std::string& identifier, const std::string& wanted, bool starts_undefined) {
    if (!identifier.empty()) return;
    identifier = pool_.take(wanted);
    if (starts_undefined) to_declare.push_back(identifier);
  }

  void ensure_own(int id) {
    constexpr unsigned defined_at_start = name_kind::function | name_kind::element | name_kind::emitter;
    const step_name& named = program->names[id];
    ensure(name_of(id).own, std::string(named.text), (named.kind & defined_at_start) == 0);
  }

  void visit(int step) {
    const placed_step& placed = at(step);
    const operation op = placed.node->op;
    operations_.insert(op);
    if (op == operation::argument) readers_.insert(enclosing_callback(step, true));
    if (op == operation::stop_propagation || op == operation::stop_immediate_propagation)
      readers_.insert(enclosing_callback(step, false));
    if (op == operation::named || op == operation::new_promise) name_of(placed.name).set_by.push_back(step);
    const bool involves_resolvers =
        ((traits_of(op).declares | traits_of(op).uses) & name_kind::resolvers) != name_kind::nothing;
    if (placed.name != none && !involves_resolvers) ensure_own(placed.name);
    if (op == operation::message_channel) ensure_own(placed.second);
  }

  /// These come second, so that they never take an identifier from one of the user's names.
  void visit_derived(int step) {
    const placed_step& placed = at(step);
    const operation op = placed.node->op;
    if (op == operation::resolve) ensure(name_of(placed.name).resolve, "resolve" + capitalised(step), true);
    if (op == operation::reject) ensure(name_of(placed.name).reject, "reject" + capitalised(step), true);
    if (op == operation::add_event_listener && program->names[placed.name].kind == name_kind::port &&
        op_of(placed.parent) == operation::named) {
      variables& listener = name_of(at(placed.parent).name);
      ensure(listener.port, listener.own + "Port", true);
    }
  }

  [[nodiscard]] std::string capitalised(int step) const {
    std::string text(program->text_of(step));
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
  }

  identifier_pool pool_;
  std::vector<variables> names_;
  std::set<operation> operations_;
  std::set<int> readers_;
};

} // namespace ctloop::detail
