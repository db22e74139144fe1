#include "app/platform/locate_file.h"

#include "core/base/input_error.h"

#include <filesystem>

namespace glasstable {

std::string locateFile(const std::string& path, int maxMiB)
{
    std::error_code error;
    const std::filesystem::path found = std::filesystem::canonical(path, error);
    if (error)
        throw InputError(Text("The file cannot be read: %1.").arg(error.message())).inFile(path);
    if (!std::filesystem::is_regular_file(found, error))
        throw InputError(Text("This is a folder, a pipe or a device, not an ordinary file."))
            .inFile(path);
    if (std::filesystem::file_size(found, error) > static_cast<std::uintmax_t>(maxMiB) << 20U)
        throw InputError(Text("The file is larger than %1 MiB.").arg(maxMiB)).inFile(path);
    return found.string();
}

} // namespace glasstable
