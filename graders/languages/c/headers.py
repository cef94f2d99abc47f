"""What the standard headers are called, and which of them declares a name."""


def _by_name(table: dict[str, str]) -> dict[str, str]:
    return {name: header for header, names in table.items() for name in names.split()}


# Windows' headers include more of each other than this machine's do, so a program may never have named these.
C_FUNCTIONS = _by_name(
    {
        "assert.h": "assert",
        "ctype.h": "isalnum isalpha isdigit islower isprint ispunct isspace isupper tolower toupper",
        "locale.h": "setlocale",
        "math.h": "ceil exp fabs floor fmax fmin fmod log log10 lround pow round sqrt trunc",
        "string.h": "memcmp memcpy memmove memset strcasecmp strcat strchr strcmp strcpy strcspn strdup strlen "
        "strncat strncmp strncpy strrchr strstr strtok",
        "unistd.h": "getpid sleep usleep _getpid",
    }
)
C_WORDS = _by_name(
    {
        "float.h": "DBL_MAX FLT_MAX",
        "limits.h": "CHAR_MAX INT_MAX INT_MIN LLONG_MAX LONG_MAX SHRT_MAX UINT_MAX",
        "stdint.h": "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t",
    }
)
CPP_FUNCTIONS = _by_name(
    {
        "algorithm": "all_of any_of copy count count_if fill find find_if for_each max_element min_element none_of "
        "remove remove_if replace reverse rotate sort transform unique",
        "functional": "bind",
        "iomanip": "setfill setprecision setw",
        "numeric": "accumulate iota",
        "string": "getline stoi to_string",
    }
)
CPP_WORDS = _by_name(
    {
        "chrono": "chrono",
        "iostream": "cerr cin cout wcin wcout",
        "limits": "numeric_limits",
        "memory": "make_shared make_unique shared_ptr unique_ptr",
        "sstream": "istringstream ostringstream stringstream",
        "stdexcept": "invalid_argument out_of_range runtime_error",
        "string": "string",
        "vector": "vector",
    }
)
CPP_TEMPLATES = {name: name for name in ("array", "deque", "list", "map", "queue", "set", "stack", "tuple")}
CPP_TEMPLATES |= _by_name({"functional": "function", "utility": "pair"})
# The last resort for a name that is still unknown, since reading them all is slow.
ALL_C_HEADERS = """assert.h ctype.h errno.h float.h inttypes.h limits.h locale.h math.h setjmp.h signal.h stdarg.h
    stddef.h stdint.h string.h wchar.h wctype.h"""
ALL_CPP_HEADERS = """algorithm any array atomic bitset cassert cctype cerrno cfloat chrono climits clocale cmath csignal
    cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar deque exception forward_list fstream functional iomanip
    iostream iterator limits list locale map memory mutex numeric optional queue set sstream stack stdexcept string
    string_view thread tuple type_traits typeinfo unordered_map unordered_set utility variant vector"""

# Their contents come from the shim's own headers, or are not needed.
WINDOWS_HEADERS = {
    *("windows.h", "conio.h", "conio2.h", "dos.h", "io.h", "process.h", "direct.h", "tchar.h", "crtdbg.h", "malloc.h"),
    *("stdafx.h", "pch.h", "targetver.h", "sdkddkver.h", "winsock.h", "winsock2.h", "synchapi.h", "winbase.h"),
    *("wincon.h", "winuser.h", "windef.h", "mmsystem.h", "corecrt.h", "intrin.h"),
}
OLD_CPP_HEADERS = {"iostream.h", "iomanip.h", "fstream.h"}
OFTEN_MISSPELT = {*C_FUNCTIONS.values(), *CPP_FUNCTIONS.values(), *CPP_WORDS.values()} | {
    *("stdio.h", "stdlib.h", "stdbool.h", "time.h", "cstdio", "cstdlib", "cstring", "cmath", "ctime", "random"),
}
SCREEN_LIBRARIES = ("curses", "graphics", "sdl", "sfml", "raylib", "allegro", "gl/", "readline")

# Names that are free on Windows or without their header, and that this machine's library or the shim has taken.
TAKEN_NAMES = _by_name(
    {
        "fcntl.h": "open",
        "math.h": "gamma j0 j1 jn log round y0 y1 yn",
        "poll.h": "poll",
        "signal.h": "kill raise signal",
        "stdio.h": "getline remove rename",
        "stdlib.h": "div random system",
        "strings.h": "bcopy index rindex",
        "sys": "ioctl readv select times wait",
        "time.h": "clock time",
        "unistd.h": "access alarm close dup fork link nice pause pipe read sleep sync truncate usleep write",
    }
).keys()
