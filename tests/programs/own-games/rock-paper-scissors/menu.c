#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    char names[3][10] = {"Rock", "Paper", "Scissors"};
    int player, computer;
    int playerScore = 0, computerScore = 0, round = 1;

    srand(time(NULL));
    printf("***** ROCK PAPER SCISSORS *****\n");
    while (playerScore < 3 && computerScore < 3) {
        printf("\n--- Round %d ---\n", round);
        printf("1. Rock\n2. Paper\n3. Scissors\n");
        printf("Enter your choice (1-3): ");
        if (scanf("%d", &player) != 1)
            return 1;
        if (player < 1 || player > 3) {
            printf("Invalid choice.\n");
            continue;
        }
        computer = rand() % 3 + 1;
        printf("Computer : %s\n", names[computer - 1]);
        printf("Player   : %s\n", names[player - 1]);
        if (player == computer) {
            printf("Result   : Tie\n");
        } else if ((player == 1 && computer == 3) || (player == 2 && computer == 1) ||
                   (player == 3 && computer == 2)) {
            printf("Result   : Player wins\n");
            playerScore++;
        } else {
            printf("Result   : Computer wins\n");
            computerScore++;
        }
        printf("Player score   = %d\n", playerScore);
        printf("Computer score = %d\n", computerScore);
        round++;
    }
    if (playerScore > computerScore)
        printf("\nPLAYER IS THE CHAMPION\n");
    else
        printf("\nCOMPUTER IS THE CHAMPION\n");
    return 0;
}
