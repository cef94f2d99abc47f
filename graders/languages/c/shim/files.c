/* Paths as Windows and macOS take them. manuals/languages.md gives the rule. */

#define LONGEST_PATH 1024

/* What is closed to the program counts as there, so that it gets the real refusal. */
static int is_there(const char *path) { return faccessat(AT_FDCWD, path, F_OK, 0) == 0 || errno == EACCES; }

/* Changes the letter case of `part`, with which `path` ends, to that of a file that is there. */
static void respell(char *path, char *part) {
    char folder[LONGEST_PATH + 2];
    if (is_there(path)) return;
    snprintf(folder, sizeof folder, "%.*s.", (int)(part - path), path);
    DIR *listing = opendir(folder);
    if (!listing) return;
    for (struct dirent *entry; (entry = readdir(listing));)
        if (!strcasecmp(entry->d_name, part)) strcpy(part, entry->d_name);
    closedir(listing);
}

static const char *meant(const char *name, char path[LONGEST_PATH]) {
    if (!name || strlen(name) >= LONGEST_PATH || is_there(name)) return name;
    int has_folder = 1;
    char *part = strcpy(path, name);
    for (char *end; *(end = part + strcspn(part, "/\\")); part = end + 1) {
        *end = '\0';
        respell(path, part);
        has_folder = !*path || is_there(path);
        *end = '/';
    }
    respell(path, part);
    if (has_folder || !*part) return path;
    respell(part, part);
    return is_there(part) || strchr(path, ':') ? part : path;
}

#define MEANT(name) meant(name, (char[LONGEST_PATH]){0})
#define LIBRARYS(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

REPLACES FILE *fopen(const char *name, const char *mode) { return LIBRARYS(fopen)(MEANT(name), mode); }
REPLACES int access(const char *name, int mode) { return faccessat(AT_FDCWD, MEANT(name), mode, 0); }
REPLACES int remove(const char *name) { return LIBRARYS(remove)(MEANT(name)); }
REPLACES int rename(const char *name, const char *to) { return LIBRARYS(rename)(MEANT(name), MEANT(to)); }

REPLACES FILE *freopen(const char *name, const char *mode, FILE *stream) {
    return LIBRARYS(freopen)(MEANT(name), mode, stream);
}

REPLACES int open(const char *name, int flags, ...) { return openat(AT_FDCWD, MEANT(name), flags, 0644); }

#ifdef __GLIBC__
/* The C++ library's file streams call this one. */
REPLACES FILE *fopen64(const char *name, const char *mode) { return LIBRARYS(fopen64)(MEANT(name), mode); }
#endif
