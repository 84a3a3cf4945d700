# The readers, built for this machine under libFuzzer, AddressSanitizer and UndefinedBehaviorSanitizer.
cmake_minimum_required(VERSION 3.28)
project(obdd_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(root ${PROJECT_SOURCE_DIR}/../..)

file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${root}/core/formula/*.cpp ${root}/core/formats/*.cpp)
file(GLOB_RECURSE kernel CONFIGURE_DEPENDS ${root}/core/bdd/*.cpp)
set(bayes cells names network table train/bins train/column train/dataset)
list(TRANSFORM bayes REPLACE ".+" "${root}/core/bayes/\\0.cpp")

add_executable(readers readers.cpp ${readers} ${kernel} ${bayes})
target_include_directories(readers PRIVATE ${root})
target_include_directories(readers SYSTEM PRIVATE ${OBDD_LIBRARIES})
# The second also checks each index into a container or a view.
target_compile_definitions(readers PRIVATE BOOST_MP_STANDALONE _GLIBCXX_ASSERTIONS)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(readers PRIVATE ${sanitizers} -gline-tables-only)
# Both depend on addresses, which change from run to run.
target_compile_options(readers PRIVATE -fno-sanitize-coverage=trace-cmp,stack-depth)
target_link_options(readers PRIVATE ${sanitizers} -fuse-ld=lld)
target_precompile_headers(readers PRIVATE common.hpp)
