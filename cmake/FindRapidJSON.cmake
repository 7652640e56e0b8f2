# Finds RapidJSON's headers. Its own package file defines no target, and differs between systems.
find_path(RapidJSON_INCLUDE_DIR rapidjson/reader.h)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(RapidJSON REQUIRED_VARS RapidJSON_INCLUDE_DIR
    REASON_FAILURE_MESSAGE "On Debian and Ubuntu, install rapidjson-dev.")
