#include "app/grading/zip_file.h"

#include "ai/teaching/exercises/name_words.h"
#include "app/grading/litter.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <set>
#include <zip.h>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseArchive(const std::string& name, const Text& cause)
{
    throw InputError(Text("%1 cannot be unpacked: %2.").arg(name).arg(cause));
}

/// `makeSource` is given the place for libzip's error.
std::shared_ptr<zip_t> openZip(const std::string& name, auto makeSource)
{
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> errorOwner(&error, zip_error_fini);
    zip_source_t* source = makeSource(&error);
    zip_t* archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (!archive) {
        zip_source_free(source);
        refuseArchive(name, Text::plain(zip_error_strerror(&error)));
    }
    return {archive, zip_discard};
}

bool isLinkEntry(zip_t* archive, zip_uint64_t index)
{
    // The upper half of the attributes holds a Unix file's type and permissions.
    constexpr zip_uint32_t symbolicLinkType = 0xA;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && attributes >> 28U == symbolicLinkType;
}

/// On Windows, a part such as "C:" starts a new path wherever it stands.
bool leadsOutside(const fs::path& part)
{
    return part == ".." || fs::path(part.native()).has_root_path();
}

} // namespace

bool isZipFile(const fs::path& path)
{
    return lowerCase(path.extension().string()) == ".zip";
}

bool isOtherArchive(const fs::path& path)
{
    const bool isCompressedTar = lowerCase(path.stem().extension().string()) == ".tar";
    return isCompressedTar || isOneOf(lowerCase(path.extension().string()), ".rar .7z .tar .tgz");
}

ZipFile::ZipFile(std::string name, std::string_view bytes)
    : m_name(std::move(name)), m_zip(openZip(m_name, [&](zip_error_t* error) {
          return zip_source_buffer_create(bytes.data(), bytes.size(), 0, error);
      }))
{
}

ZipFile::ZipFile(const fs::path& file)
    : m_name(file.string()), m_zip(openZip(m_name, [&](zip_error_t* error) {
          return zip_source_file_create(m_name.c_str(), 0, -1, error);
      }))
{
}

std::vector<ZipFile::Entry> ZipFile::entries() const
{
    constexpr zip_int64_t maxEntries = 100'000;
    if (zip_get_num_entries(m_zip.get(), 0) > maxEntries)
        refuseArchive(m_name, Text("it has more than %1 entries").arg(maxEntries));
    std::vector<Entry> files;
    std::set<fs::path> environments;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
        zip_stat_t status;
        if (zip_stat_index(m_zip.get(), index, 0, &status) != 0)
            refuseArchive(m_name, Text::plain(zip_strerror(m_zip.get())));
        std::string name = status.name;
        std::ranges::replace(name, '\\', '/'); // Some Windows tools write backslashes.
        const fs::path path = fs::path(name).lexically_normal();
        if (std::ranges::any_of(path, leadsOutside))
            refuseArchive(m_name,
                          Text("the entry %1 leads outside the archive").arg(excerpt(name)));

        fs::path folder;
        for (const fs::path& part : path) {
            if (!folder.empty() && std::ranges::count(environmentMarkers, part.string()) > 0)
                environments.insert(folder);
            folder /= part;
        }
        if (path.has_filename() && path != "." && !isLinkEntry(m_zip.get(), status.index))
            files.push_back({path, status.size, status.index});
    }
    std::erase_if(files, [&](const Entry& file) {
        for (fs::path part = file.path; !part.empty(); part = part.parent_path()) {
            if (isLitter(part.filename().string()) || environments.contains(part))
                return true;
        }
        return false;
    });
    return files;
}

std::string ZipFile::read(const Entry& entry) const
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_zip.get(), entry.index, 0), zip_fclose);
    if (!file)
        refuseArchive(m_name, Text::plain(zip_strerror(m_zip.get())));
    // No more than the stated size is read. Reading past the end makes libzip test the checksum.
    std::string contents(entry.size, '\0');
    char extra = 0;
    if (zip_fread(file.get(), contents.data(), contents.size()) != std::ssize(contents)
        || zip_fread(file.get(), &extra, 1) != 0)
        refuseArchive(m_name, Text("the entry %1 is damaged").arg(entry.path.string()));
    return contents;
}

} // namespace glasstable
