function railyard
% RAILYARD  War with two freight trains.
% Cards never move. Each of the 52 wagons has a track (1 or 2, or 0 for the
% siding) and a ticket, and the lowest ticket on a track is the top card.
rng('shuffle');
weight = ceil((1:52) / 4) + 1;
ticket = randperm(52);
track = 1 + (ticket > 26);
lines = {'Uptown', 'Harbour'};
notices = {'Mind the gap.', 'The 9:15 is running 12 minutes late.', 'Platform 3 is closed for painting.', 'Leaves on the line.'};
history = 26;

disp('=o=o=  RAILYARD WAR  =o=o=')
while any(track == 1) && any(track == 2)
    signal = input('Signal box (1 = green light, any other key = close the yard) >> ', 's');
    if ~strcmp(strtrim(signal), '1')
        break
    end
    hauler = 0;
    pull = 1;
    while hauler == 0
        left = [sum(track == 1), sum(track == 2)];
        if any(left == 0)
            disp('A train has no wagon left for the war.')
            if any(left), hauler = find(left); end
            break
        end
        % a short train shows its last wagon and the other pulls as many
        pull = min([pull, left]);
        shown = [0 0];
        for t = 1:2
            wagons = find(track == t);
            [~, order] = sort(ticket(wagons));
            wagons = wagons(order(1:pull));
            track(wagons) = 0;
            shown(t) = wagons(end);
            fprintf('%-8s <[_]n=%s[ %s ]\n', lines{t}, repmat('[###]=', 1, pull - 1), stencil(shown(t)));
        end
        switch sign(weight(shown(1)) - weight(shown(2)))
            case 1
                hauler = 1;
            case -1
                hauler = 2;
            otherwise
                disp('Same weight, junction blocked: WAR')
                pull = 4;
        end
    end
    if hauler > 0
        siding = find(track == 0);
        ticket(siding) = max(ticket) + randperm(numel(siding));
        track(siding) = hauler;
        disp([lines{hauler} ' couples up ' num2str(numel(siding)) ' wagons.'])
    end
    disp('Train lengths:')
    disp('   Uptown  Harbour')
    fprintf('%9d%9d\n', sum(track == 1), sum(track == 2));
    history(end+1) = sum(track == 1);
    if rand < 0.2
        disp(['Ding dong. ' notices{randi(4)}])
    end
end

if all(track == 1)
    disp('End of the line for Harbour. Uptown wins and steams off with every wagon.')
elseif all(track == 2)
    disp('End of the line for Uptown. Harbour wins and steams off with every wagon.')
elseif all(track == 0)
    disp('Everything is stuck in the siding. A draw.')
else
    disp('Yard closed. A replacement bus is outside.')
end
fprintf('Uptown length over the shift: min %d, max %d, mean %.1f\n', min(history), max(history), mean(history));
for row = 1:10
    disp(repmat('*', 1, 20))
end
end

function text = stencil(wagon)
ranks = {'2','3','4','5','6','7','8','9','10','J','Q','K','A'};
suits = 'cdhs';
text = [ranks{ceil(wagon / 4)} suits(mod(wagon, 4) + 1)];
end
