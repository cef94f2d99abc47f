function beehive
% Student Ten, March 13 2025, ENGR 105 section 6
% Fifty with two beehives. The dice are flowers and the points are jars of honey.
rng('shuffle');
hive = struct('queen', {'Clover', 'Heather'}, 'jars', {0, 0}, 'best', {0, 0});

choice = '';
while ~strcmpi(choice, 'p')
    fprintf('\n  _/\\_  FIFTY JARS  _/\\_\n');
    choice = input('Type P to play or H for how to play: ', 's');
    if strcmpi(choice, 'h')
        disp('Queen Clover and Queen Heather take turns to roll two dice. Clover starts.')
        disp('Doubles earn 5 jars and double six earns 25. Double three brings the bear,')
        disp('who eats all your jars. First to 50 wins, and a queen who quits loses.')
    end
end

flight = 0;
over = false;
while ~over
    flight = flight + 1;
    fprintf('\n~~~~~~~~ Flight %d ~~~~~~~~\n', flight);
    for q = 1:2
        key = '';
        while ~any(strcmpi(key, {'b', 'x'}))
            key = input(sprintf('Queen %s: B to buzz off and roll, X to quit: ', hive(q).queen), 's');
        end
        if strcmpi(key, 'x')
            fprintf('Queen %s has swarmed away. Queen %s wins the meadow.\n', hive(q).queen, hive(3-q).queen);
            over = true;
            break
        end

        petals = sort([randi(6) randi(6)], 'descend');
        fprintf('B%s! Your dice flowers:\n', repmat('z', 1, randi([2 9])));
        fprintf('   .-.     .-.\n  ( %d )   ( %d )\n   `|''     `|''\n', petals);
        hive(q).jars = forage(hive(q).jars, petals);
        hive(q).best = max(hive(q).best, hive(q).jars);
        for k = 1:2
            fprintf('  %-8s jars = %2d, needs %2d more, record %2d\n', hive(k).queen, ...
                hive(k).jars, max(0, 50 - hive(k).jars), hive(k).best);
        end

        if hive(q).jars >= 50
            fprintf('\nUn-BEE-lievable! Congratulations to Queen %s, the winner!\n', hive(q).queen);
            fprintf('Final harvest: %d jars.\n', hive(q).jars);
            over = true;
            break
        end
    end
end
disp('Fun fact: a bee makes 1/12 of a teaspoon of honey in her life.')
for row = 1:10
    fprintf(' %s \n', char(42 * ones(1, 20)));
end
end

function jars = forage(jars, petals)
% Works out the honey after one roll.
switch 10 * petals(1) + petals(2)
    case {11, 22, 44, 55}
        jars = jars + 5;
        disp('Sweet!')
    case 66
        jars = jars + 25;
        disp('A whole field of lavender!')
    case 33
        jars = 0;
        disp('BEAR!!!')
    otherwise
        disp('No nectar here.')
end
end
