% Example Student  EGR 102  War
clc
clear
rng('shuffle')
deck = [2:14 2:14 2:14 2:14];
deck = deck(randperm(52));
hand1 = deck(1:26);
hand2 = deck(27:52);
disp('WAR! (11=jack 12=queen 13=king 14=ace)')
go = input('Press 1 to draw or 0 to stop: ');
while go == 1
    n = 1;
    fprintf('Player 1 drew a %d \nPlayer 2 drew a %d \n', hand1(1), hand2(1))
    short = 0;
    while hand1(n) == hand2(n)
        disp('Its a tie, time for war')
        if length(hand1) < n+4 || length(hand2) < n+4
            short = 1;
            break
        end
        n = n + 4;
        fprintf('Player 1s war card is %d \nPlayer 2s war card is %d \n', hand1(n), hand2(n))
    end
    if short == 1
        disp('Not enough cards for the war')
        if length(hand1) < length(hand2)
            hand2 = [hand2 hand1]; hand1 = [];
        elseif length(hand2) < length(hand1)
            hand1 = [hand1 hand2]; hand2 = [];
        else
            disp('The game is a draw')
            break
        end
    else
        pile = [hand1(1:n) hand2(1:n)];
        pile = pile(randperm(2*n));
        if hand1(n) > hand2(n)
            disp('Player 1 gets the cards')
            hand1 = [hand1(n+1:end) pile];
            hand2(1:n) = [];
        else
            disp('Player 2 won that one')
            hand2 = [hand2(n+1:end) pile];
            hand1(1:n) = [];
        end
    end
    Player1Cards = length(hand1)
    Player2Cards = length(hand2)
    if isempty(hand2)
        disp('GAME OVER player 1 is the winner')
        break
    elseif isempty(hand1)
        disp('GAME OVER player 2 is the winner')
        break
    end
    go = input('Press 1 to draw or 0 to stop: ');
end
for i = 1:10
    for j = 1:20
        fprintf('*')
    end
    fprintf('\n')
end
