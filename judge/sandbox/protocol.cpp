#include "sandbox/protocol.hpp"

#include <sys/socket.h>

#include <array>
#include <cstring>
#include <stdexcept>
#include <type_traits>

namespace judge {
namespace {

constexpr std::size_t most_descriptors = 5;

struct ControlBuffer {
  alignas(cmsghdr) std::array<char, CMSG_SPACE(most_descriptors * sizeof(int))> bytes{};
};

// Each message lists its fields once, for both directions.
void fields(auto& codec, Setup& v) { codec(v.mechanism, v.visible, v.store, v.temporary_folder); }
void fields(auto& codec, Attachment& v) { codec(v.name, v.folder); }
void fields(auto& codec, Limits& v) {
  codec(v.cpu, v.wall, v.memory, v.output, v.scratch, v.log, v.tasks, v.allocation);
}
void fields(auto& codec, Command& v) {
  codec(v.profile, v.limits, v.arguments, v.environment, v.attachments, v.result_channel, v.ignores_unlink,
        v.paired, v.runner);
}
void fields(auto& codec, RunnerRequest& v) { codec(v.cpu, v.wall, v.output, v.setting, v.ends_runner); }
void fields(auto& codec, Outcome& v) {
  codec(v.ending, v.code, v.cpu, v.wall, v.memory, v.ended_at, v.log, v.printed, v.crowded, v.host, v.runner,
        v.runner_cpu);
}
void fields(auto& codec, Report& v) { codec(v.failure, v.outcome); }

template <class Direction>
struct Codec : Direction {
  void operator()(auto&... values) { (carry(values), ...); }

  template <class T>
  void carry(T& value) {
    if constexpr (std::has_unique_object_representations_v<T>) {
      this->raw(&value, sizeof value);
    } else if constexpr (requires { value.resize(0); }) {
      std::size_t size = value.size();
      carry(size);
      this->expect(size);
      value.resize(size);
      if constexpr (std::is_same_v<T, std::string>) {
        this->raw(value.data(), size);
      } else {
        for (auto& element : value) carry(element);
      }
    } else {
      fields(*this, value);
    }
  }
};

struct Writing {
  std::string bytes;

  void expect(std::size_t /*size*/) const {}
  void raw(const void* value, std::size_t size) { bytes.append(static_cast<const char*>(value), size); }
};

struct Reading {
  std::string_view rest;

  void expect(std::size_t size) const {
    if (size > rest.size()) throw std::runtime_error("a sandbox message is cut short");
  }
  void raw(void* value, std::size_t size) {
    expect(size);
    std::memcpy(value, rest.data(), size);
    rest.remove_prefix(size);
  }
};

template <class T>
std::string encode_any(T& value) {
  Codec<Writing> codec;
  codec(value);
  return std::move(codec.bytes);
}

template <class T>
T decode_any(std::string_view bytes) {
  Codec<Reading> codec{{bytes}};
  T value;
  codec(value);
  if (!codec.rest.empty()) throw std::runtime_error("a sandbox message is too long");
  return value;
}

}  // namespace

std::string encode(Setup setup) { return encode_any(setup); }
std::string encode(Command command) { return encode_any(command); }
std::string encode(RunnerRequest request) { return encode_any(request); }
std::string encode(Report report) { return encode_any(report); }
Setup decode_setup(std::string_view bytes) { return decode_any<Setup>(bytes); }
Command decode_command(std::string_view bytes) { return decode_any<Command>(bytes); }
RunnerRequest decode_runner_request(std::string_view bytes) { return decode_any<RunnerRequest>(bytes); }
Report decode_report(std::string_view bytes) { return decode_any<Report>(bytes); }

void send_frame(int socket, std::string_view bytes, std::span<const int> descriptors) {
  const auto size = static_cast<std::uint32_t>(bytes.size());
  std::string frame = std::string(reinterpret_cast<const char*>(&size), sizeof size).append(bytes);
  iovec rest{frame.data(), frame.size()};
  msghdr header{};
  header.msg_iov = &rest;
  header.msg_iovlen = 1;

  ControlBuffer control;
  if (descriptors.size() > most_descriptors) throw std::logic_error("too many descriptors for one frame");
  if (!descriptors.empty()) {
    header.msg_control = control.bytes.data();
    header.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
    cmsghdr* rights = CMSG_FIRSTHDR(&header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
    std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
  }
  while (rest.iov_len > 0) {
    const auto sent =
        checked("send a message", uninterrupted([&] { return sendmsg(socket, &header, MSG_NOSIGNAL); }));
    rest = {static_cast<char*>(rest.iov_base) + sent, rest.iov_len - static_cast<std::size_t>(sent)};
    header.msg_control = nullptr;
    header.msg_controllen = 0;
  }
}

std::optional<Frame> receive_frame(int socket) {
  std::uint32_t size = 0;
  iovec length{&size, sizeof size};
  ControlBuffer control;
  msghdr header{};
  header.msg_iov = &length;
  header.msg_iovlen = 1;
  header.msg_control = control.bytes.data();
  header.msg_controllen = control.bytes.size();
  const auto count = uninterrupted([&] { return recvmsg(socket, &header, MSG_WAITALL | MSG_CMSG_CLOEXEC); });
  if (count == -1 && errno == ECONNRESET) return std::nullopt;
  if (checked("receive a message", count) != sizeof size) return std::nullopt;

  Frame frame;
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&header); rights != nullptr && rights->cmsg_type == SCM_RIGHTS) {
    for (std::size_t at = 0; CMSG_LEN(at) < rights->cmsg_len; at += sizeof(int)) {
      int fd = -1;
      std::memcpy(&fd, CMSG_DATA(rights) + at, sizeof fd);
      frame.descriptors.emplace_back(fd);
    }
  }
  // The kernel drops descriptors that there is no room for, and a run must not start without its files.
  if ((header.msg_flags & MSG_CTRUNC) != 0)
    throw std::system_error(EMFILE, std::generic_category(), "receive descriptors");
  frame.bytes.resize(size);
  if (read_up_to(socket, frame.bytes.data(), size, "receive a message") != size) return std::nullopt;
  return frame;
}

}  // namespace judge
