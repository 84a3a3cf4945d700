// `expose<f>("name(parameter, …)")` makes a C++ function callable from JavaScript with plain values.
//
// A failure comes back as a returned Error, which library/core.ts throws. An exception that unwound
// through WebAssembly into JavaScript would leave the C++ stack pointer where it was thrown.
#pragma once

#include <emscripten/bind.h>

#include "core/bdd/progress.hpp"
#include "wasm/bindings/convert.hpp"

namespace obdd::js {

// Call inside a catch block.
val currentFailure();

// Passes progress to the listener that JavaScript has set.
const OnProgress& progressListener();

// A JavaScript value that stands for a T. Embind prints it as T's TypeScript type.
template <class T>
struct Typed : val {
  explicit Typed(const val& value) : val(value) {}

  static void declare() {
    [[maybe_unused]] static const bool once =
        (emscripten::register_type<Typed>(Convert<T>::type().c_str()), true);
  }
};

// Plain values are converted. A class that Embind knows is taken by mutable reference and passes through.
template <class Parameter>
struct Wire {
  using Value = std::remove_cvref_t<Parameter>;
  using Type = const Typed<Value>&;
  static Value read(Type value) { return fromJs<Value>(value); }
  static void declare() { Typed<Value>::declare(); }
};

template <class Class>
  requires(!std::is_const_v<Class>)
struct Wire<Class&> {
  using Type = Class&;
  static Class& read(Class& object) { return object; }
  static void declare() {}
};

template <auto function, class Result, class... Parameters>
void exposeAs(const char* signature, Result (*)(Parameters...)) {
  Wire<Result>::declare();
  (Wire<Parameters>::declare(), ...);
  emscripten::function(
      signature, +[](Wire<Parameters>::Type... arguments) {
        try {
          return Typed<Result>(toJs(function(Wire<Parameters>::read(arguments)...)));
        } catch (...) {
          return Typed<Result>(currentFailure());
        }
      });
}

// `function` is a function, or a lambda without captures. It must return a value.
template <auto function>
void expose(const char* signature) {
  exposeAs<function>(signature, +function);
}

}  // namespace obdd::js
