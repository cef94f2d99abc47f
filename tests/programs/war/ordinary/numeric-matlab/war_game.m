% Joe Placeholder
% ENGR 000 section 99
% War card game
clear
clc
rng('shuffle');

deck = [2:14 2:14 2:14 2:14];
deck = deck(randperm(52));
p1 = deck(1:26);
p2 = deck(27:52);
disp('WAR   11=Jack 12=Queen 13=King 14=Ace')

winner = 0;
x = input('Enter 1 to draw or 0 to quit: ');
while x == 1
    k = 1; % which card is face up
    disp(['Player 1 card: ' num2str(p1(k))])
    disp(['Player 2 card: ' num2str(p2(k))])
    while p1(k) == p2(k)
        disp('WAR!')
        k = k + 4;
        if k > length(p1) || k > length(p2)
            disp('Not enough cards for war')
            if length(p1) > length(p2)
                winner = 1;
            elseif length(p2) > length(p1)
                winner = 2;
            else
                winner = 3;
            end
            break
        end
        disp(['Player 1 war card: ' num2str(p1(k))])
        disp(['Player 2 war card: ' num2str(p2(k))])
    end
    if winner > 0
        break
    end

    if p1(k) > p2(k)
        p1 = [p1(k+1:end) p1(1:k) p2(1:k)];
        p2(1:k) = [];
        disp('Player 1 wins the hand')
    else
        p2 = [p2(k+1:end) p2(1:k) p1(1:k)];
        p1(1:k) = [];
        disp('Player 2 wins the hand')
    end
    Player1_cards = length(p1)
    Player2_cards = length(p2)

    if isempty(p2)
        winner = 1;
        break
    elseif isempty(p1)
        winner = 2;
        break
    end
    x = input('Enter 1 to draw or 0 to quit: ');
end

if winner == 3
    disp('GAME OVER it is a draw')
elseif winner > 0
    fprintf('GAME OVER Player %d wins\n', winner)
end
for i = 1:10
    disp('********************')
end
