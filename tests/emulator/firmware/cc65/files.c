/* Writes a file, reads it back, lists the disk, and renames and removes the file. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>

static void list(void) {
    DIR* disk = opendir(".");
    struct dirent* entry;
    readdir(disk); /* the disk's name */
    printf("files:");
    while (entry = readdir(disk)) {
        printf(" %s", entry->d_name);
    }
    printf("\n");
    closedir(disk);
}

int main(void) {
    char line[20];
    FILE* file = fopen("note", "w");
    fprintf(file, "one %d\n", 1);
    fclose(file);
    file = fopen("note", "a");
    fputs("two\n", file);
    fclose(file);
    file = fopen("note", "r");
    while (fgets(line, sizeof line, file)) {
        printf("read %s", line);
    }
    fclose(file);
    rename("note", "memo");
    list();
    remove("memo");
    list();
    printf("missing %d\n", fopen("memo", "r") == NULL && errno == ENOENT);
    return 0;
}
