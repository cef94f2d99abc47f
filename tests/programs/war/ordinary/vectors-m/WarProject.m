% Sample Student, EGR 115, war card game
clc
clear
rng shuffle
deck = repmat(2:14, 1, 4);
deck = deck(randperm(length(deck)));
A = deck(1:26);
B = deck(27:end);
fprintf('Jack is 11, queen is 12, king is 13, ace is 14\n')
go = input('Press 1 to draw or any other number to stop: ');
while go == 1
    n = 1; % which card is face up
    fprintf('\n          Player 1   Player 2\n')
    fprintf('Card      %8i   %8i\n', A(n), B(n))
    short = false;
    while A(n) == B(n)
        fprintf('WAR!\n')
        if length(A) < n + 4 || length(B) < n + 4
            short = true;
            break
        end
        n = n + 4;
        fprintf('War card  %8i   %8i\n', A(n), B(n))
    end
    if short
        fprintf('Not enough cards for the war\n')
        if length(A) > length(B)
            A = [A B]; B = [];
        elseif length(B) > length(A)
            B = [B A]; A = [];
        else
            fprintf('The game is a draw\n')
            break
        end
    elseif A(n) > B(n)
        A = [A(n+1:end) A(1:n) B(1:n)];
        B(1:n) = [];
    else
        B = [B(n+1:end) B(1:n) A(1:n)];
        A(1:n) = [];
    end
    fprintf('Deck size %8i   %8i\n', length(A), length(B))
    if isempty(A)
        fprintf('Game over, Player 2 is the winner\n')
        break
    elseif isempty(B)
        fprintf('Game over, Player 1 is the winner\n')
        break
    end
    go = input('Press 1 to draw or any other number to stop: ');
end
for i = 1:10
    for j = 1:20
        fprintf('*')
    end
    fprintf('\n')
end
