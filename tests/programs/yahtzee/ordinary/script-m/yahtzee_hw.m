% Sample Student
% ENGR 131 Yahtzee, one player
clear all
clc
rng('shuffle')
used = zeros(1,19);
total = 0;
hadYahtzee = 0;
for turn = 1:13
    fprintf('\n----- Turn %d -----\n', turn)
    dice = randi(6,1,5);
    disp('Your dice are')
    disp(dice)
    r = input('Enter the positions to reroll as a vector like [1 3 5], or 0 to keep all: ');
    r = r(r >= 1 & r <= 5);
    if ~isempty(r)
        dice(r) = randi(6,1,length(r));
        disp('Your dice are')
        disp(dice)
        for k = 1:length(r)
            fprintf('Die %d is a %d. ', r(k), dice(r(k)))
            again = input('Roll it again (1) or keep it (0)? ');
            if again == 1
                dice(r(k)) = randi(6);
            end
        end
        disp('Your final dice are')
        disp(dice)
    end
    n = histcounts(dice, 0.5:1:6.5);
    [most, face] = max(n);
    disp('1-6 upper, 10 three kind, 11 four kind, 12 full house, 13 small straight,')
    disp('14 large straight, 15 yahtzee, 16 chance, 17 yahtzee bonus, 19 skip')
    code = input('Enter a code: ');
    while ~isscalar(code) || ~ismember(code,[1:6 10:17 19]) || used(code) == 1 || (code == 17 && (hadYahtzee == 0 || most < 5))
        code = input('You cant use that. Enter a different code: ');
    end
    points = 0;
    if code <= 6
        points = sum(dice(dice == code));
    elseif code == 10 && most >= 3
        points = most*face;
    elseif code == 11 && most >= 4
        points = most*face;
    elseif code == 12 && any(n == 3) && any(n == 2)
        points = 25;
    elseif code == 13 && (all(n(1:4)) || all(n(2:5)) || all(n(3:6)))
        points = 30;
    elseif code == 14 && most == 1
        points = 40;
    elseif code == 15 && most == 5
        points = 50;
        hadYahtzee = 1;
    elseif code == 16
        points = sum(dice);
    elseif code == 17
        points = 100;
    end
    if code < 17
        used(code) = 1;
    end
    points
    total = total + points
end
fprintf('The game is over. Your final total is %d\n', total)
for k = 1:10
    disp('********************')
end
