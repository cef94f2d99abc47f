/* Name: Thaddeus Quillfeather (accounting major)
 * Date: 9 February
 * Class: CSC 105, section 002
 * Description: Fifty kept as a ledger. No balance is stored: it is added up
 * from a linked list of postings so that the books cannot be cooked. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct posting { char account; int amount; struct posting *next; } Posting;
Posting *book = NULL;

int balance(Posting *p, char account) {
  return p == NULL ? 0 : (p->account == account ? p->amount : 0) + balance(p->next, account);
}

void post(char account, int amount) {
  Posting *p = malloc(sizeof *p);
  p->account = account; p->amount = amount; p->next = book;
  book = p;
}

void closeBooks(void) {
  char row[21] = {0};
  memset(row, '*', 20);
  for (int i = 0; i < 10; i++) printf("        %s\n", row);
}

int main(void) {
  char line[100], who = 'A';
  int voucher = 1001;
  srand(time(NULL));
  puts("FIFTY & FIFTY LLP\n");
  puts("Note 1. Partners A and B roll two dice in turn. The first to hold $50 wins.");
  puts("Note 2. Doubles pay $5, except 6-6 (pays $25) and 3-3 (whole balance written off).");
  puts("Note 3. Other rolls pay nothing. A partner who resigns loses.");

  for (;;) {
    char other = who == 'A' ? 'B' : 'A';
    printf("\nPartner %c, type ROLL or RESIGN> ", who);
    if (!fgets(line, sizeof line, stdin)) return 1;
    line[strcspn(line, "\r\n")] = 0;
    if (!strcmp(line, "RESIGN") || !strcmp(line, "resign")) {
      printf("Resignation of Partner %c accepted. The winner is Partner %c.\n", who, other);
      closeBooks();
      return 0;
    }
    if (strcmp(line, "ROLL") && strcmp(line, "roll")) { puts("Not an approved transaction."); continue; }

    int die1 = rand() % 6 + 1, die2 = rand() % 6 + 1, amount = 0;
    if (die1 == die2) amount = die1 == 6 ? 25 : die1 == 3 ? -balance(book, who) : 5;
    post(who, amount);

    // accountants put losses in brackets
    char shown[24] = "-";
    if (amount > 0) sprintf(shown, "$%d.00", amount);
    if (amount < 0) sprintf(shown, "($%d.00)", -amount);
    puts("Voucher | Partner | Die 1 | Die 2 |   Posted | Balance A | Balance B");
    puts("--------+---------+-------+-------+----------+-----------+----------");
    printf("  #%-4d |    %c    |   %d   |   %d   | %8s |    $%2d.00 |    $%2d.00\n",
           voucher++, who, die1, die2, shown, balance(book, 'A'), balance(book, 'B'));

    if (balance(book, who) >= 50) {
      printf("\nAUDITOR'S REPORT\nWe have examined %d vouchers. In our opinion they show fairly\n", voucher - 1001);
      printf("that Partner %c has won, with a closing balance of $%d.00.\nCongratulations.\n\n", who, balance(book, who));
      closeBooks();
      return 0;
    }
    who = other;
  }
}
