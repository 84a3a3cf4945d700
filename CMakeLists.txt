# Configured by wasm/toolchain/tasks.js, which installs the compiler and the libraries first.
cmake_minimum_required(VERSION 3.28)
project(obdd_playground LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# clang-tidy cannot follow Emscripten's response files.
set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES OFF)

include_directories(${PROJECT_SOURCE_DIR})
include_directories(SYSTEM ${OBDD_LIBRARIES})
add_compile_definitions(BOOST_MP_STANDALONE)
add_compile_options(-fwasm-exceptions -msimd128 -Wall -Wextra -Werror -Wno-missing-field-initializers)
add_link_options(-fwasm-exceptions -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1536MB)

# Reading these takes longer than compiling most of our files.
set(common_headers <algorithm> <cmath> <format> <functional> <map> <numeric> <random> <ranges> <set> <variant>
  <ankerl/unordered_dense.h>)

file(GLOB_RECURSE algorithm_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(algorithms OBJECT ${algorithm_sources})
target_compile_options(algorithms PRIVATE -O3)
target_precompile_headers(algorithms PRIVATE ${common_headers})

# The one module that the page, the library and the command share.
file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
add_executable(core ${binding_sources})
set_target_properties(core PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/lib/core)
target_compile_options(core PRIVATE -Os)
target_precompile_headers(core PRIVATE ${common_headers} wasm/bindings/expose.hpp)
target_link_libraries(core PRIVATE algorithms embind)
target_link_options(core PRIVATE
  $<IF:$<BOOL:${OBDD_QUICK_LINK}>,-O1,-O2>
  -sENVIRONMENT=web,worker,node -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  --emit-tsd=core.d.mts)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
add_executable(core_tests ${test_sources})
set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
target_compile_options(core_tests PRIVATE -O1)
target_precompile_headers(core_tests PRIVATE ${common_headers})
target_compile_definitions(core_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_NO_POSIX_SIGNALS)
target_link_libraries(core_tests PRIVATE algorithms)
target_link_options(core_tests PRIVATE -O1 -sEXIT_RUNTIME)

# Listed only for clang-tidy. The fuzzer is built natively, by tests/fuzz/CMakeLists.txt.
add_library(fuzzer OBJECT EXCLUDE_FROM_ALL tests/fuzz/readers.cpp)
