// How an organiser manages the teams of a contest.
#pragma once

#include "service/site.hpp"

namespace judge {

// The field `q` searches the names of teams, and the logins and names of their members.
UseCase list_teams;
UseCase add_team;
UseCase change_team;
UseCase remove_team;

// Moves a contestant to the named `team`, or to a team of their own. Their submissions move with them.
UseCase move_member;
// Their submissions no longer count, unless they enter again.
UseCase remove_member;

}  // namespace judge
