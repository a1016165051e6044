ctloop_add_test(language.cpp)
ctloop_add_static_test(constant_evaluation.cpp CORE)
