// Questions to the organiser, their answers, and announcements. Other teams never see who asked.
#pragma once

#include "service/site.hpp"

namespace judge {

// With the field `public`, it lists what every contestant sees, which is safe to put on a projector.
UseCase list_clarifications;
UseCase ask_question;
// Answering again replaces the answer.
UseCase answer_question;
// The text of an announcement is Markdown.
UseCase announce;
// It keeps its problem unless the field `problem` is sent, which may be empty.
UseCase correct_announcement;

}  // namespace judge
