function hotelYahtzee
% Two guests ride a very slow hotel elevator and play a turn each on every floor.
rng('shuffle');
guest = struct('room', {'Room 204', 'Room 517'}, 'stamps', {[], []}, 'tab', {0, 0}, 'vip', {false, false});
muzak = {'(soft piano)', '(pan flute)', '(the same saxophone again)', '(a worrying creak)'};
fprintf('Welcome to the Grand Yahtzee Hotel. Maximum load 8 persons or 630 kg.\n');
go = '';
while ~strcmpi(go, 'up')
    go = strtrim(input('Type UP to close the doors: ', 's'));
end
for storey = 1:13
    for g = 1:2
        fprintf('\n*ding* Floor %d. %s\nWould the guest from %s kindly roll.\n', storey, muzak{randi(4)}, guest(g).room);
        d = ceil(6 * rand(1, 5));
        lit = false(1, 5);
        panel(d);
        s = input('Which positions might we exchange for you? (such as 1 4, or simply Enter): ', 's');
        lit(s(s >= '1' & s <= '5') - '0') = true;
        if any(lit)
            d(lit) = ceil(6 * rand(1, nnz(lit)));
            panel(d);
            for k = find(lit)
                s = '';
                while ~any(strcmp(s, {'0', '1'}))
                    s = strtrim(input(sprintf('Is die %d to be exchanged once more? 1 for yes please, 0 for no thank you: ', k), 's'));
                end
                if s == '1'
                    d(k) = ceil(6 * rand);
                    panel(d);
                end
            end
        end
        fprintf(['Buttons: (1)-(6) Ones to Sixes  (10) Three of a Kind  (11) Four of a Kind  (12) Full House\n' ...
            '(13) Small Straight  (14) Large Straight  (15) Yahtzee  (16) Chance  (17) Bonus  (19) Skip\n']);
        while true
            b = str2double(input('Which category button shall I press? ', 's'));
            if ismember(b, guest(g).stamps)
                disp('I regret that one is already lit.');
            elseif ismember(b, [1:6 10:16 19]) || (b == 17 && guest(g).vip && all(d == d(1)))
                break
            else
                disp('I regret that button is for staff only.');
            end
        end
        tip = concierge(b, d);
        if b < 17, guest(g).stamps(end + 1) = b; end
        if b == 15 && tip > 0, guest(g).vip = true; end
        fprintf('Very good. Loyalty points for %s: %d -> %d\n', guest(g).room, guest(g).tab, guest(g).tab + tip);
        guest(g).tab = guest(g).tab + tip;
    end
end
fprintf('\n*ding* Roof terrace. Checking out:\n');
for g = 1:2
    fprintf('  %s leaves with %d points in total\n', guest(g).room, guest(g).tab);
end
if guest(1).tab == guest(2).tab
    disp('A tie. You will have to share the penthouse.');
else
    [~, w] = max([guest.tab]);
    fprintf('With apologies to %s, the penthouse goes to %s.\n', guest(3 - w).room, guest(w).room);
end
disp('We hope you will award us all of these stars:');
for k = 1:10
    disp(repmat('*', 1, 20));
end
end
