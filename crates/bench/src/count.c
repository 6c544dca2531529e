/* A plugin for qemu that writes the number of executed instructions to standard error.
   Debian ships no header for plugins, so what is used of version 1 of the API is declared here. */
#include <stdint.h>
#include <stdio.h>

typedef uint64_t Plugin;
typedef struct Block Block;
void qemu_plugin_register_vcpu_tb_trans_cb(Plugin, void (*)(Plugin, Block *));
void qemu_plugin_register_vcpu_tb_exec_cb(Block *, void (*)(unsigned, void *), int flags, void *);
void qemu_plugin_register_atexit_cb(Plugin, void (*)(Plugin, void *), void *);
size_t qemu_plugin_tb_n_insns(const Block *);

int qemu_plugin_version = 1;
static uintmax_t executed;

static void on_execution(unsigned cpu, void *length) { executed += (uintptr_t)length; }

static void on_translation(Plugin plugin, Block *block) {
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_execution, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void on_end(Plugin plugin, void *unused) { fprintf(stderr, "\n%ju\n", executed); }

int qemu_plugin_install(Plugin plugin, const void *info, int argc, char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translation);
    qemu_plugin_register_atexit_cb(plugin, on_end, NULL);
    return 0;
}
