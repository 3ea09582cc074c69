nvfind_program(write_schemas generate.cpp)
target_include_directories(write_schemas PRIVATE ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(write_schemas PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(write_schemas PRIVATE -O0)
