/* The little that Rust needs from Visual C++'s start-up library. It is compiled twice, since a DLL
   must not pull in the part that calls main. */

typedef void (*hook)(void);
void run_constructors(void);

#ifdef FOR_PROGRAMS

int main(int count, char **arguments), _crt_atexit(hook at_end);
void exit(int status), mend_process_times(void);

void mainCRTStartup(void) {
    mend_process_times();
    run_constructors();
    exit(main(0, 0)); /* Rust asks Windows for the arguments. */
}

int atexit(hook at_end) { return _crt_atexit(at_end); }

#else

/* The linker sorts sections by what follows the $, so each pair encloses what Rust adds. */
#define SECTION(name) __attribute__((used, section(name)))
SECTION(".CRT$XCA") const hook constructors_start = 0;
SECTION(".CRT$XCZ") const hook constructors_end = 0;
SECTION(".CRT$XLA") const hook callbacks_start = 0;
SECTION(".CRT$XLZ") const hook callbacks_end = 0;
SECTION(".tls") char thread_locals_start = 0;
SECTION(".tls$ZZZ") char thread_locals_end = 0;

unsigned _tls_index;
/* An IMAGE_TLS_DIRECTORY64, which tells the loader of the thread-local variables. */
const struct {
    const void *start, *end, *index, *callbacks;
    unsigned zero_fill, characteristics;
} _tls_used = {&thread_locals_start, &thread_locals_end, &_tls_index, &callbacks_start + 1};

/* These two only have to exist. */
int _fltused;
const void *type_info_table[2] __asm__("\"??_7type_info@@6B@\"") = {0};

void _initterm(const hook *start, const hook *end);
void run_constructors(void) { _initterm(&constructors_start, &constructors_end); }

int _DllMainCRTStartup(void *module, unsigned reason, void *reserved) {
    enum { PROCESS_ATTACH = 1 };
    if (reason == PROCESS_ATTACH) run_constructors();
    return 1;
}

#endif
