# The sandbox, languages, compiling, verdicts and their causes.

sandbox.crowded: 컴퓨터가 너무 바빠서 프로그램이 시간 제한을 지키는지 판단할 수 없습니다
sandbox.failed: '샌드박스 단계가 실패했습니다: {0}'
sandbox.fewer_slots: '메모리가 {2}뿐이어서 프로그램을 한 번에 {1}개가 아니라 {0}개씩 실행합니다'
sandbox.in_use: '샌드박스: {0}'
sandbox.killed: 채점기 바깥에서 프로그램이나 컴파일러를 강제로 종료했고, 다시 시도해도 같았습니다. 컴퓨터의 메모리가 부족할 수 있습니다
sandbox.no_disk: 컴파일러가 파일을 쓰지 못했습니다. 임시 폴더의 남은 공간과 `ulimit -f` 값을 확인하세요
sandbox.no_memory: 프로그램이 요청해도 되는 크기의 메모리를 이 컴퓨터가 주지 못했습니다. 컴퓨터의 메모리 크기와 `ulimit -v` 값을 확인하세요
sandbox.no_process: 컴파일러가 프로세스를 시작하지 못했습니다. `ulimit -u` 값과 서비스나 컨테이너의 태스크 수 제한을 확인하세요
sandbox.off: 샌드박스 없이 실행합니다. 프로그램이 내 파일을 읽고 바꿀 수 있습니다
sandbox.starved: 컴퓨터가 너무 바빠서 프로그램에 CPU를 배정하지 못했습니다
sandbox.unavailable: 쓸 수 있는 샌드박스가 없어 아무것도 실행하지 않았습니다. 해결 방법은 `gridjudge doctor`로 확인하세요. 믿을 수 있는 코드라면 --no-sandbox를 쓸 수 있습니다

language.bad_pattern: '올바른 정규 표현식이 아닙니다: {0}'
language.broken: '이 컴퓨터에서는 {0} 언어를 쓸 수 없습니다. 가장 간단한 프로그램도 실패합니다: {1}'
language.closed: '{0} 언어가 root만 들어갈 수 있는 곳({1})에 설치되어 있는데, 이 샌드박스는 프로그램을 nobody로 실행합니다. 모든 사용자가 쓸 수 있는 곳에 설치하거나, gridjudge를 일반 사용자로 실행하세요.'
language.empty_command: 명령이 비어 있습니다
language.no_home: '명령이 도구 모음의 폴더를 쓰는데, 그 폴더를 찾을 `home`이 이 언어에 없습니다'
language.not_absolute: '절대 경로가 아닙니다: "{0}"'
language.unavailable: '이 컴퓨터에서는 {0} 언어를 쓸 수 없습니다(없는 프로그램: {1})'
language.unknown: 알 수 없는 언어 "{0}"
language.unprepared: '{0} 언어를 처음 쓰기 위한 준비에 실패했습니다: {1}'

cache.damaged: 사용 중인 캐시 파일이 삭제되었거나 손상되었습니다

compile.huge_globals: 전역 배열이 너무 커서 링크할 수 없습니다. 모두 합쳐 2 GiB보다 작아야 합니다. 배열 크기를 문제의 제한과 비교해 보세요.
compile.memory_limit: 컴파일이 메모리 제한({0})을 넘었습니다.
compile.no_main: '`public static void main(String[] args)` 메서드가 있는 클래스가 없습니다.'
compile.no_main_function: 클래스 밖에 `fun main()` 함수가 없습니다.
compile.size_limit: 컴파일된 프로그램이 크기 제한({0})을 넘었습니다. `= { 1 }`처럼 초깃값을 준 큰 전역 배열은 통째로 실행 파일에 들어갑니다. main에서 값을 채우세요.
compile.special_space: '코드의 {0}번째 줄에 웹 페이지에서 복사할 때 섞여 드는 특수 공백 문자가 있습니다. 주석과 문자열 밖에서는 일반 공백을 쓰세요.'
compile.time_limit: 컴파일이 시간 제한({0})을 넘었습니다.

verdict.ac: 정답
verdict.ce: 컴파일 에러
verdict.je: 채점 오류
verdict.mle: 메모리 초과
verdict.ole: 출력 초과
verdict.rte: 런타임 에러
verdict.tle: 시간 초과
verdict.wa: 오답

note.aborted: 프로그램이 스스로 중단했습니다({0}). assert 실패, 잡지 않은 예외, 메모리 손상 때문에 일어납니다.
note.allocation: 한 번에 {0}보다 많은 메모리를 요청했습니다. 메모리 제한은 {1}입니다. 배열의 크기가 맞는지, 크기가 음수이거나 잘못 읽은 값은 아닌지 확인하세요.
note.arithmetic: 0으로 나누거나 0으로 나눈 나머지를 구했습니다({0}).
note.bad_memory: '잘못된 메모리에 접근했습니다({0}). 배열 범위를 벗어난 인덱스, 널 포인터, 빈 큐에서 꺼내기가 흔한 원인입니다.'
note.cpu: CPU 시간 제한({0})을 넘었습니다.
note.error: '처리하지 않은 오류: {0}'
note.error_at: '코드의 {0}번째 줄: {1}'
note.exit_status: 종료 코드가 {0}입니다. 0으로 끝나야 합니다.
note.illegal: 잘못된 명령을 실행했습니다({0}). 값을 반환해야 하는 함수가 return 없이 끝날 때 자주 일어납니다.
note.main_class: main 메서드가 있는 클래스가 여럿이어서 {0} 클래스를 실행했습니다. 다른 클래스를 실행하려면 그 클래스를 public으로 선언하세요.
note.memory: 메모리 제한({0})을 넘었습니다. 같은 칸을 큐에 여러 번 넣거나 재귀가 끝나지 않는 것이 흔한 원인입니다.
note.output: 출력 제한({0})을 넘었습니다.
note.scratch: 파일로 쓴 양이 제한({0})을 넘었습니다.
note.signal: '{0} 시그널로 종료되었습니다.'
note.tasks: 스레드 수가 제한({0}개)을 넘었습니다.
note.wall: 실제 경과 시간 제한({0})에 걸려 중단되었습니다. 계산에 쓴 시간은 {1}뿐이고, 나머지는 잠들어 있거나 무언가를 기다렸습니다.

cause.division: 0으로 나누었습니다.
cause.exhausted: 입력이 끝난 뒤에 더 읽었거나 빈 컬렉션에서 값을 꺼냈습니다.
cause.file: input.txt 같은 파일을 여는 것 같습니다. 채점 환경에는 그런 파일이 없습니다. 표준 입력에서 읽고 표준 출력에 쓰세요.
cause.forbidden: '샌드박스가 허용하지 않는 기능(공유 메모리, 다른 프로세스, 네트워크, 파일 삭제나 이름 변경)을 썼습니다. 파이썬의 mmap.mmap()은 flags=mmap.MAP_PRIVATE 인자를 주지 않으면 공유 메모리를 만듭니다.'
cause.index: 인덱스가 범위를 벗어났습니다. 칸을 보기 전에 격자 안인지 확인하는지, 행과 열이 바뀌지 않았는지 살펴보세요.
cause.library: 설치되지 않은 모듈을 불러옵니다. 표준 라이브러리만 쓰세요.
cause.memory: 허용된 것보다 많은 메모리를 요청했습니다.
cause.no_flush: 인터랙티브 문제에서는 한 줄을 출력할 때마다 flush해야 합니다. 그러지 않으면 채점기가 출력을 받지 못해 서로 기다리게 됩니다.
cause.parse: 입력을 형식과 다르게 읽었습니다. 칸이 공백으로 구분되는지, 각 줄에 무엇이 있는지 확인하세요.
cause.recursion: 재귀가 너무 깊습니다. 재귀가 끝나는지 확인하거나 큐나 스택을 직접 쓰세요.
cause.recursion_limit: 파이썬은 기본적으로 재귀를 1,000단계에서 멈춥니다. sys.setrecursionlimit(10**6)을 호출하거나 큐나 스택을 직접 쓰세요.
cause.unset: 없는 값을 썼습니다. 격자 밖의 행, 빈 큐, 입력이 끝난 뒤의 줄이 흔한 원인입니다.

doctor.broken: '{0} 언어가 설치되어 있지만 샌드박스에서 동작하지 않습니다: {1}'
doctor.cache: 캐시 위치는 {0}, 최대 크기는 {1}입니다
doctor.hard_limit: '`ulimit {0}` 하드 제한이 걸려 있습니다. 프로그램이 이 제한을 물려받아 그보다 많이 필요한 풀이는 채점할 수 없으니, 제한이 없는 셸에서 gridjudge를 실행하세요.'
doctor.host: Linux {0}, 코어 {1}개, 사용자 ID {2}
doctor.landlock: 동작합니다
doctor.landlock_limits: 'Landlock은 더 약한 샌드박스입니다. 프로그램이 파일을 읽지는 못해도 어떤 파일이 있는지는 알 수 있습니다. 임시 폴더는 용량 제한 없이 호스트 디스크에 있어서 채점기가 크기를 감시할 수만 있습니다.'
doctor.memory: '메모리는 {0}이고, 프로그램을 한 번에 {1}개까지 실행할 수 있습니다'
doctor.namespaces: 동작합니다
doctor.no_landlock: '{0}. Linux 5.14 이상이고 커널의 lsm= 목록에 landlock이 있어야 하며, 컨테이너에서는 seccomp 프로필이 그 시스템 호출을 허용해야 합니다.'
doctor.no_namespaces: '{0}. Linux 5.14 이상과 비특권 사용자 네임스페이스가 필요합니다. Docker에서는 --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined 옵션을 쓰세요. Ubuntu 24.04에서는 sysctl kernel.apparmor_restrict_unprivileged_userns=0 설정이 필요합니다. 그 밖에는 user.max_user_namespaces 값이 0보다 큰지 확인하세요.'
doctor.over_limit: '{0} 언어가 설치되어 있지만 가장 간단한 프로그램도 시간, 메모리 또는 크기 제한을 넘습니다. config/judge.yaml의 `limits`를 확인하세요'
doctor.pace: '기본 문제의 시간 제한을 정한 컴퓨터보다 실행 시간이 {0}배이고, time_scale은 {1}입니다'
doctor.set_scale: '보정하려면 config/judge.yaml의 `limits` 아래에 다음을 적으세요: `time_scale: {0}`'
doctor.spread: '같은 프로그램을 {0}번 실행한 시간의 차이는 {1}%입니다'
doctor.unsteady: 시간 제한에 가까운 풀이는 판정이 달라질 수 있습니다. 채점기에 코어를 따로 주거나 워커 수를 줄이세요
doctor.untimed: C 프로그램을 실행할 수 없어 측정하지 못했습니다
doctor.untried: '{0} 언어가 설치되어 있지만 시험하지는 않았습니다'
doctor.using: '사용하는 샌드박스: {0}'
doctor.works: '{0} 컴파일과 실행이 됩니다({1})'
