// Stands in for hipRTC and comgr, through which MIOpen builds its kernels from 3.5 on. Each source goes to
// kernel_compiler.py.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "runtime.h"

using namespace cpu_device;

namespace {
namespace fs = std::filesystem;

// The values of hiprtcResult, amd_comgr_status_t and amd_comgr_data_kind_t that matter here.
constexpr int kSuccess = 0, kComgrError = 1, kHiprtcCompilationError = 6;
constexpr int kSource = 1, kExecutable = 8;

struct Data {
    int kind;
    std::string name, text;
};
using Files = std::vector<Data>;  // The source, then its headers.
using Options = std::vector<std::string>;
struct Program {
    Files files;
    std::string code;
};

// With these, a kernel expects hipRTC's built-in declarations and leaves out the headers that the CPU device
// replaces.
bool isForHiprtc(const std::string& option) {
    return option.find("DONT_USE_HIP_RUNTIME_HEADERS") != std::string::npos ||
           option.find("MIOPEN_HIP_RUNTIME_COMPILE") != std::string::npos;
}

// The code object, or nothing if the source does not build.
std::string prepare(const Files& files, const Options& options) {
    std::string folder = fs::temp_directory_path() / "kernel-XXXXXX";
    if (!mkdtemp(folder.data())) fail("cannot make " + folder);
    for (const Data& file : files) {
        const fs::path path = folder + "/" + file.name;
        fs::create_directories(path.parent_path());
        std::ofstream(path) << file.text;
    }
    std::string command = "cd " + shellQuoted(folder) + " && " + kernelCompiler() + " prepare";
    for (const std::string& option : options) {
        if (!isForHiprtc(option)) command += " " + shellQuoted(option);
    }
    command += " " + shellQuoted(files.front().name) + " -o out.co";
    std::string code;
    if (std::system(command.c_str()) == 0) {
        std::ifstream object(folder + "/out.co");
        code.assign(std::istreambuf_iterator<char>(object), {});
    }
    fs::remove_all(folder);
    return code;
}
}  // namespace

extern "C" {

int hiprtcCreateProgram(Program** program, const char* source, const char* name, int count,
                        const char** headers, const char** headerNames) {
    *program = new Program{{{kSource, name, source}}, {}};
    for (int i = 0; i < count; ++i) (*program)->files.push_back({kSource, headerNames[i], headers[i]});
    return kSuccess;
}
int hiprtcCompileProgram(Program* program, int count, const char** options) {
    program->code = prepare(program->files, {options, options + count});
    return program->code.empty() ? kHiprtcCompilationError : kSuccess;
}
int hiprtcDestroyProgram(Program** program) { return delete *program, kSuccess; }
int hiprtcGetCodeSize(Program* program, size_t* size) { return *size = program->code.size(), kSuccess; }
int hiprtcGetCode(Program* program, char* code) {
    return program->code.copy(code, std::string::npos), kSuccess;
}
int hiprtcGetProgramLogSize(Program*, size_t* size) { return *size = 0, kSuccess; }
int hiprtcGetProgramLog(Program*, char*) { return kSuccess; }
int hiprtcVersion(int* major, int* minor) { return *major = 9, *minor = 0, kSuccess; }
const char* hiprtcGetErrorString(int) { return "the kernel does not build for the CPU"; }

// MIOpen compiles and links in several actions. The one that is given source does all the work.
int amd_comgr_do_action(int, Options* options, Files* in, Files* out) {
    if (in->at(0).kind != kSource) return *out = *in, kSuccess;
    const std::string code = prepare({in->front()}, *options);
    if (code.empty()) return kComgrError;
    out->push_back({kExecutable, "a.so", code});
    return kSuccess;
}
int amd_comgr_action_data_count(Files* set, int kind, size_t* count) {
    *count = std::count_if(set->begin(), set->end(), [&](const Data& data) { return data.kind == kind; });
    return kSuccess;
}
int amd_comgr_action_data_get_data(Files* set, int kind, size_t index, Data** found) {
    for (const Data& data : *set) {
        if (data.kind == kind && index-- == 0) return *found = new Data(data), kSuccess;
    }
    return kComgrError;
}

int amd_comgr_create_action_info(Options** options) { return *options = new Options, kSuccess; }
int amd_comgr_destroy_action_info(Options* options) { return delete options, kSuccess; }
int amd_comgr_action_info_set_option_list(Options* options, const char** list, size_t count) {
    return options->assign(list, list + count), kSuccess;
}
int amd_comgr_action_info_set_isa_name(Options*, const char*) { return kSuccess; }
int amd_comgr_action_info_set_language(Options*, int) { return kSuccess; }
int amd_comgr_action_info_set_logging(Options*, bool) { return kSuccess; }

int amd_comgr_create_data_set(Files** set) { return *set = new Files, kSuccess; }
int amd_comgr_destroy_data_set(Files* set) { return delete set, kSuccess; }
int amd_comgr_data_set_add(Files* set, Data* data) { return set->push_back(*data), kSuccess; }

int amd_comgr_create_data(int kind, Data** data) { return *data = new Data{kind, {}, {}}, kSuccess; }
int amd_comgr_release_data(Data* data) { return delete data, kSuccess; }
int amd_comgr_set_data(Data* data, size_t size, const char* bytes) {
    return data->text.assign(bytes, size), kSuccess;
}
int amd_comgr_set_data_name(Data* data, const char* name) { return data->name = name, kSuccess; }
int amd_comgr_get_data(Data* data, size_t* size, char* bytes) {
    return *size = bytes ? data->text.copy(bytes, *size) : data->text.size(), kSuccess;
}

void amd_comgr_get_version(size_t* major, size_t* minor) { *major = 3, *minor = 0; }
int amd_comgr_status_string(int, const char** text) { return *text = hiprtcGetErrorString(0), kSuccess; }
}
