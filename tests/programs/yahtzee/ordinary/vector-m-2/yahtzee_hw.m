% Dummy Student, ENGR 131, yahtzee
clear, clc
rng('shuffle');
sheet = -ones(1,16);
total = 0;
for turn = 1:13
    fprintf('\nTurn %i\n', turn)
    dice = randi(6,1,5)
    r = input('Enter the positions to reroll as a vector like [1 3 5], or 0 to keep them: ');
    r = unique(r(ismember(r,1:5)));
    if ~isempty(r)
        dice(r) = randi(6,1,length(r))
        for k = 1:length(r)
            again = input(['Roll position ' num2str(r(k)) ' again? yes(1) no(0): ']);
            if again == 1
                dice(r(k)) = randi(6);
            end
        end
        dice
    end
    counts = sum(dice' == 1:6);
    [m, face] = max(counts);
    disp('Ones-Sixes=1-6  3Kind=10  4Kind=11  FullHouse=12  SmStraight=13')
    disp('LgStraight=14  Yahtzee=15  Chance=16  YahtzeeBonus=17  Skip=19')
    ok = false;
    while ~ok
        code = input('Enter a scoring code: ');
        pts = 0;
        if ~isscalar(code) || ~ismember(code,[1:6 10:17 19])
            disp('Not a code')
        elseif code <= 16 && sheet(code) >= 0
            disp('Already used')
        else
            if code <= 6
                pts = sum(dice(dice == code));
            elseif code == 10 && m >= 3
                pts = m*face;
            elseif code == 11 && m >= 4
                pts = m*face;
            elseif code == 12 && any(counts == 3) && any(counts == 2)
                pts = 25;
            elseif code == 13 && (all(counts(1:4)) || all(counts(2:5)) || all(counts(3:6)))
                pts = 30;
            elseif code == 14 && m == 1
                pts = 40;
            elseif code == 15 && m == 5
                pts = 50;
            elseif code == 16
                pts = sum(dice);
            elseif code == 17 && m == 5 && sheet(15) == 50
                pts = 100;
            end
            ok = pts > 0 || code == 19;
            if ~ok
                disp('Your dice dont work for that, pick something else')
            end
        end
    end
    if code <= 16
        sheet(code) = pts;
    end
    total = total + pts;
    fprintf('Points this turn: %i\n', pts)
end
fprintf('\nFinal score: %i\n', total)
for k = 1:10
    fprintf('********************\n\n')
end
