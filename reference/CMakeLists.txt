cmake_minimum_required(VERSION 3.25)
project(gridjudge_reference LANGUAGES CXX)

add_library(gridjudge_reference INTERFACE)
add_library(gridjudge::reference ALIAS gridjudge_reference)
target_include_directories(gridjudge_reference INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(gridjudge_reference INTERFACE cxx_std_20)
