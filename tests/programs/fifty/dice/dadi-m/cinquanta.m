function cinquanta
% Nome: Studente Inventato
% Data: 08/10/2025
% Corso: Fondamenti di Informatica, sezione A
% Descrizione: gioco di dadi Cinquanta, una sfida tra due pizzaioli.
rng('shuffle');
nomi = {'Mario', 'Peppe'};
premio = [5 5 0 5 5 25];
punti = [0 0];

fprintf('CINQUANTA: Mario contro Peppe\n');
fprintf('A turno si lanciano due dadi. Doppio 6 vale 25, doppio 3 azzera, gli altri doppi valgono 5.\n');
fprintf('Vince chi arriva per primo a 50. Chi si ritira perde.\n');

lancio = 0;
while max(punti) < 50
    chi = mod(lancio, 2) + 1;
    scelta = input(sprintf('\nTocca a %s. Digita 1 per lanciare, 0 per ritirarti: ', nomi{chi}));
    if isequal(scelta, 0)
        fprintf('%s chiude la pizzeria: vince %s!\n', nomi{chi}, nomi{3 - chi});
        break
    elseif isequal(scelta, 1)
        % niente punto e virgola, cosi' MATLAB mostra i dadi
        dadi = ceil(6 * rand(1, 2))
        if dadi(1) == dadi(2)
            punti(chi) = (punti(chi) + premio(dadi(1))) * (dadi(1) ~= 3);
            disp('Doppia mozzarella!');
        end
        fprintf('%d punti per Mario, %d punti per Peppe\n', punti(1), punti(2));
        lancio = lancio + 1;
    end
end

% annuncio del vincitore
if max(punti) >= 50
    fprintf('Complimenti %s, hai vinto con %d punti!\n', nomi{chi}, punti(chi));
end

for riga = 1:10
    disp('********************');
end
end
