/* Asked for another process's processor time, wine 8 gives the caller's own, so the grader would
   charge its time to the answer. Wine does know each thread's time, and this adds those up. */

#include <windows.h>
#include <tlhelp32.h>

typedef BOOL(WINAPI *times_of)(HANDLE, FILETIME *, FILETIME *, FILETIME *, FILETIME *);
extern times_of __imp_GetProcessTimes; /* The program's entry for it in the table of imports. */
static times_of from_wine;

static void add(FILETIME *sum, FILETIME more) {
    sum->dwLowDateTime += more.dwLowDateTime;
    sum->dwHighDateTime += more.dwHighDateTime + (sum->dwLowDateTime < more.dwLowDateTime);
}

static BOOL WINAPI from_threads(HANDLE process, FILETIME *start, FILETIME *end, FILETIME *kernel, FILETIME *user) {
    if (!from_wine(process, start, end, kernel, user)) return FALSE;
    DWORD id = GetProcessId(process);
    if (id == GetCurrentProcessId()) return TRUE;

    *kernel = *user = (FILETIME){0};
    HANDLE threads = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
    THREADENTRY32 entry = {.dwSize = sizeof entry};
    for (BOOL more = Thread32First(threads, &entry); more; more = Thread32Next(threads, &entry)) {
        if (entry.th32OwnerProcessID != id) continue;
        HANDLE thread = OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, entry.th32ThreadID);
        FILETIME unused, its_kernel, its_user;
        if (GetThreadTimes(thread, &unused, &unused, &its_kernel, &its_user)) {
            add(kernel, its_kernel);
            add(user, its_user);
        }
        CloseHandle(thread);
    }
    CloseHandle(threads);
    return TRUE;
}

void mend_process_times(void) {
    DWORD protection;
    VirtualProtect(&__imp_GetProcessTimes, sizeof(times_of), PAGE_READWRITE, &protection);
    from_wine = __imp_GetProcessTimes;
    __imp_GetProcessTimes = from_threads;
    VirtualProtect(&__imp_GetProcessTimes, sizeof(times_of), protection, &protection);
}
